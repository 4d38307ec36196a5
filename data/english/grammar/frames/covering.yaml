frames:
  cover *6:
    passives: [cover *16, hide *3, wrap, conceal]
    verbs: [cover up, stretch over, wrap around, go all the way around, cover all of]
    handling: [cover <O> with <S> *8, wrap <O> in <S> *5, use <S> to cover <O> *3, hide <O> with <S>, spread <S> over <O>,
               wrap <O> with <S>, hide <O> under <S>, hide <O> behind <S>]
    subject: {nouns: [<cover>], traits: [big], too: [short *6, narrow *4, thin], fault: [torn *2, ripped]}
    object: {nouns: [<furniture>, bed *4, table *4, car *2, present, gift, floor *2, boat, pool, box, window, statue],
             traits: [small], too: [long *5, wide *5, tall *2]}
  close with a lid:
    passives: [cover *8, seal *3, close, plug *3, patch, block]
    handling: [cover <O> with <S> *3, seal <O> with <S>, plug <O> with <S>, patch <O> with <S>, use <S> to cover <O>]
    subject: {nouns: [lid *4, bandage *2, patch *2, plaster, cap, cork, sticker, poster, plate, picture, stopper, (bung)],
              traits: [big], too: [narrow *2, short], fault: [warped, cracked, bent]}
    object: {nouns: [pot *2, hole *3, jar, wound *2, cut, pan, crack, stain *2, scratch, leak, tear, scar, (abrasion)],
             traits: [small], too: [wide *5, deep *2, long *2]}
  paint over:
    passives: [hide *5, cover *5, mask, disguise]
    verbs: [cover up]
    thwarts: [show through *2]
    O: [<natural_O>]
    subject: {nouns: [paint *5, makeup, wallpaper, primer, varnish, (whitewash)],
              too: [thin *6, watery *2, pale *2, light *2, runny, transparent, cheap], enough: [thick *5, opaque *2]}
    object: {nouns: [stain *3, graffiti *2, mark, crack, bruise, tattoo, pattern, logo, (fresco)], traits: [small],
             too: [dark *6, bright, deep, bold], enough: [faint *4], merit: [faded]}
  block light *2:
    passives: [block *12, keep out *3, block out, shut out, filter, dim]
    thwarts: [shine through *3]
    O: [the <object>]
    subject: {nouns: [curtain *5, blind *2, shade, cloud *2, screen, visor, hat, sheet, parasol, sunscreen, (shutter)],
              traits: [big], too: [thin *10, sheer *2, transparent *2, flimsy], enough: [thick *8, dark *2, heavy *2, opaque],
              fault: [torn, open]}
    object: {nouns: [light *4, sunlight *4, sun *4, glare, sunshine, beam, daylight, (moonlight)], traits: [weak],
             too: [bright *10, harsh], enough: [dim *4, faint *3]}
  keep out *2:
    passives: [keep out *8, stop *3, block *3, hold back *5, keep off, withstand *5, survive *5, resist]
    verbs: [stand up to *3, hold up in, hold up against]
    mishaps: [collapse in *2, fall down in]
    thwarts: [soak through, leak through]
    O: [the <object>]
    subject: {nouns: [<building>, umbrella *4, coat, jacket, raincoat, window, boat, levee], traits: [sturdy],
              too: [thin *4, low *2, leaky *2, small *2], enough: [thick *3, high], fault: [torn *2], merit: [waterproof *2]}
    object: {nouns: [<weather>, rain *4, water *2, snow], too: [heavy *4, severe, wild, intense *2, fierce *2, violent *2, powerful *3,
             strong *6], enough: [gentle *3, mild *3, light *2, brief]}
  muffle:
    passives: [block *3, muffle *3, drown out *3, keep out, dampen, absorb]
    thwarts: [carry through]
    O: [<natural_O>]
    subject: {nouns: [wall *3, door *2, window, pillow, earplug, foam, (partition)], too: [thin *8, flimsy, cheap],
              enough: [thick *6, solid], merit: [soundproof *2]}
    object: {nouns: [<sound>], too: [<loud_words>], enough: [<quiet_words>]}
  shelter:
    passives: [protect *8, shelter *3, shade *3, shield *3, cushion, save]
    verbs: [keep the rain off]
    handling: [protect <O> with <S>]
    subject: {nouns: [umbrella *2, case *2, cover, tent, roof, helmet, cushion, box, padding, bubble wrap, canopy, (scabbard)],
              traits: [big], too: [thin *5, flimsy *3, weak], enough: [thick *4, sturdy *2, strong, soft], fault: [torn, cracked],
              merit: [padded]}
    object: {nouns: [phone *2, vase, stroller, pram, laptop, camera, table, plant, egg, bike, (heirloom)], traits: [small],
             too: [heavy *2, wide *2]}
  fill:
    passives: [fill *12, fill up *3]
    handling: [fill <O> with <S> *3, fill <O> from <S>]
    subject: {nouns: [jug, bottle, kettle, bucket, hose, tap, pump, watering can, (dipper)], traits: [big], too: [slow, weak],
              fault: [empty *4, blocked, dry], merit: [full *2]}
    object: {nouns: [bath, tub, tank, pool *2, barrel, pond, bowl, trough, (firkin)], traits: [small, shallow], fault: [leaking, cracked]}
  pour until:
    sentence:
      - <pourer> <poured> <liquid> from <S> into <O> until it was <good><end> *3
      - <pourer> <poured> <S> into <O> until it was <good><end> *2
      - <pourer> filled <O> from <S> until it was <good><end>
      - <pourer> <poured> <liquid> from <S> into <O><comma> <because> it was <good><end>
    pourer: [<someone>, I, we]
    poured: [poured *4, emptied, tipped, kept pouring]
    liquid: [<drink>, the <drink>]
    subject: {nouns: [bottle *3, jug *2, kettle, pitcher, teapot, carton, can, (decanter)], merit: [empty *6, gone, drained, finished]}
    object: {nouns: [cup *3, glass *3, bowl, mug, bucket, pot, (tumbler)], merit: [full *6, overflowing *2, filled]}
  clean *2:
    passives: [remove *8, clean *5, wipe off, clean up, wash out, erase, dissolve, shift]
    verbs: [get rid of *3]
    handling: [remove <O> with <S> *3, clean <O> with <S> *3, scrub <O> with <S>, use <S> to remove <O>, use <S> to clean <O>,
               wash <O> with <S>, wipe <O> with <S>]
    O: [<natural_O>]
    subject: {nouns: [soap *3, detergent *2, bleach, cleaner, sponge *2, brush, eraser, cloth, shampoo, spray, (degreaser)],
              traits: [strong], too: [mild *3, gentle *2, diluted, cheap, soft, worn], enough: [effective, abrasive, harsh]}
    object: {nouns: [stain *5, dirt, grease *2, mark, rust, ink, mud, grime, mould, (limescale)], traits: [small],
             too: [stubborn *4, deep *2, dark, thick *2, tough *2, sticky, greasy], enough: [fresh *3, faint *2],
             fault: [permanent, dried]}
  soak up:
    passives: [absorb *5, soak up *8, dry *3, mop up *3, wipe up]
    handling: [dry <O> with <S>, mop up <O> with <S>]
    O: [<natural_O>]
    subject: {nouns: [sponge *3, towel *3, cloth, mop, tissue, napkin, paper towel, rag, (dishrag)], traits: [big],
              too: [wet *3, soggy *2, thin *2, damp], enough: [absorbent *3, dry *2, thick], fault: [soaked *2, saturated]}
    object: {nouns: [spill *4, puddle *2, water, mess, milk, oil, (spillage)], traits: [small, shallow], too: [sticky, oily]}
  stick to:
    verbs: [stick to *12, stay on, cling to, attach to, adhere to, hold on to, grip]
    handling: [stick <S> to <O> *3, glue <S> to <O>, attach <S> to <O>, stick <S> on <O>]
    mishaps: [peel off *2, come away from]
    subject: {nouns: [tape *3, sticker *3, magnet *3, glue *2, label, poster, stamp, note, suction cup, paint, (decal)],
              traits: [strong], too: [old *3, cheap], enough: [sticky *6]}
    object: {nouns: [wall *4, fridge *2, door, window, surface, board, glass, ceiling, envelope, (linoleum)],
             too: [wet *4, dusty *3, greasy *2, rough *2, dirty *2, damp, oily, bumpy, slippery], enough: [clean *3, smooth *2],
             fault: [wooden, plastic], merit: [magnetic, metal]}
