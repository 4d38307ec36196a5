# Cues that many frames share. A trait is named after what helps: a role with the trait `light` fails when it
# is too heavy and succeeds when it is light enough.
lists:
  big_words: [big *12, large *6, huge *3, enormous, massive, gigantic, giant, oversized, immense, colossal]
  small_words: [small *12, tiny *3, little *2, miniature, undersized, teeny]
  wide_words: [wide *6, broad]
  heavy_words: [heavy *12, weighty, hefty]
  light_words: [light *10, lightweight]
  fast_words: [fast *8, quick *4, speedy, swift, rapid]
  slow_words: [slow *12, sluggish]
  sturdy_words: [strong *5, sturdy *4, solid *2, tough *2, robust, durable, well-built, rigid]
  flimsy_words: [weak *6, flimsy *4, fragile *4, delicate *2, brittle *2, frail, old *2, worn, cheap]
  hard_words: [hard *8, tough *4, thick *4, firm, solid, dense, stiff]
  soft_words: [soft *8, thin *4, tender *2]
  hot_words: [hot *8, warm *3]
  cold_words: [cold *8, cool *2, chilly]
  far_words: [far *4, far away *4, distant *2, far off, remote, faraway]
  near_words: [close *4, near *2]
  loud_words: [loud *8, noisy *2, shrill, deafening, piercing]
  quiet_words: [quiet *6, faint *4, soft *2, muffled, silent, gentle]
  afraid_words: [scared *5, afraid *3, frightened *3, nervous *2, timid *2, shy *2, anxious, terrified, cautious,
                 cowardly, skittish, wary, fearful, jumpy, petrified]
  weary_words: [tired *12, exhausted *3, sleepy *2, lazy *3, weary, sick *2, ill, old *2, drowsy, worn out, fatigued,
                elderly, lethargic, groggy]

traits:
  big: {too: [<small_words>], enough: [<big_words>], fault: [smaller *2], merit: [bigger *2, larger]}
  small: {too: [<big_words>, bulky *3, chunky, puffy, cumbersome], enough: [<small_words>, compact],
          fault: [bigger *2, larger], merit: [smaller *2]}
  wide: {too: [narrow *10, tight *2], enough: [<wide_words>], fault: [narrower], merit: [wider]}
  slim: {too: [<wide_words>, thick *3, fat *2], enough: [narrow *4, thin *3, slim *2, slender, skinny],
         fault: [wider, thicker], merit: [narrower, thinner]}
  roomy: {too: [full *4, cramped *3, crowded *2, cluttered, packed, stuffed], enough: [roomy *2, spacious *2],
          merit: [empty *3], fault_verb: [have no room, have no space left], merit_verb: [have plenty of room]}
  long: {too: [short *8], enough: [long *8], fault: [shorter], merit: [longer]}
  short: {too: [long *8], enough: [short *6], fault: [longer], merit: [shorter]}
  tall: {too: [short *6, low *4], enough: [tall *6, high *4], fault: [lower], merit: [taller, higher]}
  low: {too: [tall *6, high *8], enough: [low *6, short *2], fault: [taller, higher], merit: [lower]}
  deep: {too: [shallow *6], enough: [deep *6]}
  shallow: {too: [deep *8], enough: [shallow *6], fault: [deeper]}
  light: {too: [<heavy_words>], enough: [<light_words>], fault: [heavier, overloaded, overweight, loaded],
          merit: [lighter], fault_verb: [weigh too much *2, weigh a ton], merit_verb: [weigh very little]}
  heavy: {too: [<light_words>], enough: [<heavy_words>], fault: [lighter], merit: [heavier],
          merit_verb: [weigh so much, weigh a ton]}
  fast: {too: [<slow_words>], enough: [<fast_words>], fault: [slower *2, going too slowly, moving slowly],
         merit: [faster *2, quicker, going fast, moving fast, speeding], fault_verb: [move too slowly, go too slowly],
         merit_verb: [move quickly, go so fast]}
  slow: {too: [<fast_words>], enough: [<slow_words>], fault: [faster *2, quicker, going too fast, moving too fast],
         merit: [slower *2, going slowly, moving slowly], fault_verb: [move too quickly, go too fast],
         merit_verb: [move slowly, go so slowly]}
  strong: {too: [weak *10, feeble *2, puny, scrawny], enough: [strong *8, powerful *4, mighty], fault: [weaker],
           merit: [stronger *2], fault_verb: [have no strength]}
  weak: {too: [strong *8, powerful *4, intense *2, fierce, violent, ferocious],
         enough: [weak *6, gentle *2, mild, feeble], fault: [stronger], merit: [weaker]}
  sturdy: {too: [<flimsy_words>], enough: [<sturdy_words>],
           fault: [rotten *3, cracked *2, broken *2, damaged, rusty, badly made, poorly built, weaker],
           merit: [reinforced, well made, made of steel, stronger]}
  flimsy: {too: [<sturdy_words>], enough: [<flimsy_words>], fault: [reinforced, well made, made of steel, unbreakable],
           merit: [rotten *2, cracked *2, damaged, rusty, badly made, made of glass, hollow]}
  steady: {too: [wobbly *3, rickety *2, unstable *2, shaky, unsteady, top-heavy, lopsided, creaky],
           enough: [stable *2, steady *2, secure]}
  soft: {too: [<hard_words>], enough: [<soft_words>], fault: [harder], merit: [softer]}
  sharp: {too: [blunt *8, dull *6, worn, flimsy, weak *2, rusty *2, old], enough: [sharp *12, strong *2],
          fault: [bent *2, broken *2, chipped], merit: [razor-sharp, new, sharpened, pointed, pointy]}
  hot: {too: [<cold_words>], enough: [<hot_words>], fault: [frozen *2, freezing, colder], merit: [boiling, hotter]}
  cold: {too: [<hot_words>], enough: [<cold_words>], fault: [boiling, scalding, hotter], merit: [freezing, colder]}
  near: {too: [<far_words>], enough: [<near_words>], fault: [out of reach, miles away, out of range],
         merit: [nearby, within reach]}
  awake:
    too: [<weary_words>]
    enough: [energetic, healthy, fit, lively]
    fault: [injured *3, hurt *2, asleep *2, sleeping, wounded, limping, lame, unwell, dead, resting]
    merit: [well rested, awake, full of energy, determined *2, eager, excited]
    fault_verb: [have a broken leg, have no energy, fall asleep, get tired, feel sick]
    merit_verb: [have lots of energy, try hard]
  brave: {too: [<afraid_words>], enough: [brave *4, bold *2, confident, daring], fault: [startled, spooked],
          merit: [fearless, curious *2, playful], fault_verb: [panic, get scared]}
  agile: {too: [clumsy *4, young *2, awkward], enough: [agile *4, nimble *2, athletic, skilled, skilful, experienced]}
  clever: {too: [stupid *2, dumb, confused, distracted *2, impatient, careless, inexperienced, immature, dazed],
           enough: [clever *4, smart *4, intelligent, cunning, patient, persistent, sneaky, crafty, sly],
           merit: [well trained]}
  hungry: {too: [full *6, picky *2, fussy *2, stuffed], enough: [hungry *12, greedy *2],
           fault: [well fed, sated], merit: [starving *3, famished, ravenous, starved],
           fault_verb: [have no appetite, have no teeth], merit_verb: [need food]}
  working:
    too: [old *3, outdated, unreliable, obsolete, ancient, glitchy]
    enough: [modern, advanced, reliable]
    fault: [broken *8, faulty *3, damaged *2, defective, malfunctioning, out of order, broken down, overheated]
    merit: [working *2, new *2, brand new, repaired]
    fault_verb: [break down, stop working, have a fault, malfunction]
    merit_verb: [work well]
  switched_on: {fault: ["off *3", switched off, turned off *2, unplugged *2, dead *2, out of battery, disconnected],
                merit: [switched on, plugged in, fully charged], fault_verb: [have no power, have a dead battery]}
  fuelled: {too: [underpowered *3], fault: [out of fuel *2, out of gas, out of petrol, stalled],
            fault_verb: [run out of fuel, have a flat tyre, have a flat tire, stall, lack power],
            merit_verb: [have a big engine]}
  open: {fault: [locked *5, closed *4, shut *2, blocked *3, sealed, guarded],
         merit: [open *5, unlocked *2, wide open, left open, ajar]}
  safe: {too: [dangerous *4, scary *2, risky, frightening, treacherous, hazardous, spooky], enough: [safe *4]}
  easy: {too: [difficult *5, hard *4, complicated *2, complex *2, tricky, confusing, challenging],
         enough: [easy *6, simple *4, straightforward]}
  passable:
    too: [muddy *2, icy *2, slippery *3, rough *2, busy *4, crowded *2, bumpy, rocky, steep *2, uneven, wet, dark,
          slick, snowy, boggy, hectic]
    enough: [smooth *2, flat, clear *2, quiet, dry]
    fault: [flooded *3, closed *3, blocked *3, under repair, full of cars, covered in snow, congested, overgrown]
    merit: [empty *2, deserted, open, paved]
  tasty:
    too: [salty *2, spicy *2, bitter *2, sour *2, stale *2, dry, bland, hot *3, cold, smelly, dirty, greasy, chewy,
          mushy, rubbery, sugary]
    enough: [tasty *4, fresh *3, sweet *2, ripe *2, juicy, appetizing]
    fault: [rotten *4, mouldy, moldy, spoiled *2, poisonous *2, disgusting, unripe, raw, burnt, frozen, bad, expired,
            poisoned, toxic, gross, inedible, undercooked, overripe, rancid]
    merit: [delicious *4, yummy, tempting, crunchy, crispy]
    fault_verb: [smell bad, taste awful, taste bad, go bad, stink, look disgusting]
    merit_verb: [smell good, taste good, look delicious, smell delicious]
  keen:
    too: [distracted *3, sleepy, tired *2, old *2, inattentive]
    enough: [alert *4, attentive *2, observant, watchful, vigilant]
    fault: [asleep *3, sleeping]
    merit: [awake *2, paying attention]
  sensitive: {too: [insensitive *2, cheap, crude, weak *2, inaccurate],
              enough: [sensitive *6, powerful *3, accurate, precise, good]}
  visible:
    too: [faint *3, dim *3, dark *2, well hidden *2]
    enough: [bright *5, obvious, visible, colourful, colorful, clear]
    fault: [hidden *3, camouflaged *3, invisible, hiding, concealed, transparent]
    merit: [shiny, brightly coloured, glowing, in plain sight, moving, exposed]
