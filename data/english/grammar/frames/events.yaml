# What happens next, and reasons that are verbs. Here a noun's role decides: the one that acts, or the one acted on.
lists:
  anything: [<item>, <furniture>, <food>, <container>, <fragile>, <clothing>, <plant>, <barrier>, <cover>]
  handled: [clean *2, repair *2, replace *2, move *2, wash, cut, remove, open, close, sell, empty, fill, paint, cover, take, use, fix, check, finish,
            sweep, eat, pick, lock, break, damage, destroy, ruin, crush, tear, bury, hide, wrap, return, change, clear, dry, cook]
  gives_way: [break *6, collapse *3, snap *3, tear *3, crack *3, fall over *3, fall apart *2, burst *2, rip *2, split *2, bend *2, topple *2, give way *3,
              tip over *2, shatter *2, crumble, creak, wobble, shake, sway, come loose *2, come apart, roll away, spill, come off, fall down, tilt, rattle,
              pop, cave in, buckle, sag, go flat, splinter, fall to pieces, swing open, turn over]
  animal_acts: [get tired *3, give up *3, fall asleep *3, get bored *2, lose interest *2, feel full, feel sick, get sick, lose its balance *2, lose its grip,
                hurt its paw, slip, bark, growl, purr, yelp, run off, walk away, go home, doze off, start eating, stop eating, wag its tail, lick its lips,
                hurt itself, find something better, see us, hear a noise, take a bite, have enough, get stuck, run out of breath, settle down,
                start snoring, look around, look up, cry, choke, grow tired, catch sight of me, make a mess, find food]
  animal_wants: [want to play *3, want food *2, need food, want a snack, need shelter, want attention, like the smell *2, love the taste, feel hungry *2,
                 feel cold, smell something *2, hear something, see something, have nothing to do, have young to feed, "have not eaten *2", need exercise,
                 want to get out, think there was food, know the way, need a rest, want to hide, enjoy the game, crave salt, fear the dark,
                 have learned how, hope for a treat, have sharp teeth, "can't resist"]
  animal_feels: [hungry *5, tired *3, curious *3, bored *3, playful *2, angry *2, excited *2, scared *2, thirsty, happy, restless, clumsy, greedy, lazy, naughty]
  animal_is: [starving, looking for food *2, trying to escape, teething, hunting, trained to, feeling playful, in a hurry, building a nest, searching for water]

frames:
  an animal acts *7:
    sentence: [<story> *6, <plural_story>]
    passives: [push *2, pull *2, chew *3, bite *2, scratch *2, kick *2, shake *2, grab *2, drag, lick *2, hit, climb *2, attack, take *2, steal, eat *3, drop,
               carry, knock over *2, dig up, tear, gnaw, peck, butt, squeeze, fetch, chase, pick up *2, open, peel, swallow, bury]
    verbs: [jump on *2, jump onto, land on, tug at, claw at, paw at, peck at, lean on, step on, run into, climb into, swing on, play with, run in, dig under]
    subject:
      nouns: [<beast>, <critter>, <bird>, baby *3]
      quality: [<animal_feels>]
      state: [<animal_is>]
      does: [<animal_acts>]
      why: [<animal_wants>]
      done_to: [scold *2, feed, call, praise, stop, chase, shoo, punish]
      owned: [owner was away, teeth hurt, stomach was empty, claws were sharp, paws were muddy, legs got tired, mother had gone]
    object:
      nouns: [<anything>]
      quality: [tasty *2, shiny *2, soft *2, heavy *2, light *2, loose *2, fragile, ripe, fresh, sweet, new, colourful, interesting, red, round, smelly, delicious]
      state: [in the way *2, open, full of food *2, moving, rolling, lying there, within reach, covered in gravy, hanging down, made of wool, left out, empty]
      does: [<gives_way>]
      why: [smell good *3, smell of fish, look tasty *2, look like a toy, contain food *2, have food inside, make a noise, taste good, block the way, keep moving]
      done_to: [<handled>]
      owned: [lid was loose, smell was strong, contents spilled, colour was bright, handle broke, surface was soft]
  a chase *5:
    sentence: [<story> *6, <plural_story>]
    passives: [chase *12, hunt *2, follow *2, attack *3, stalk *2, pursue, catch *2, corner, grab, spot, bite, seize]
    verbs: [run after *3, pounce on *2, jump at, swoop at, bark at *2, go after, creep up on, lunge at, snap at]
    subject:
      nouns: [<hunter>]
      quality: [hungry *8, angry *2, bored *2, playful *2, bold *2, aggressive, excited, fierce]
      state: [starving *2, hunting *2, guarding the house, looking for food, trained to]
      does: [get tired *4, give up *4, miss *3, lose interest *2, run out of breath *2, lose the scent *2, go hungry, lose its grip, make the kill, get a meal, growl, roar]
      why: [want to play *2, need food *3, want a meal *2, have cubs to feed *2, love to hunt, "have not eaten *2", want to eat, see a chance]
      done_to: [scold, restrain, leash]
      owned: [cubs were hungry, stomach was empty, instinct took over, claws missed, jaws snapped shut]
    object:
      nouns: [<prey>]
      quality: [tasty *2, plump *2, slow *2, nervous *2, scared *2, helpless, weak, small, careless]
      state: [running away *2, easy prey *2, injured *2, alone *2, trespassing, limping, out in the open]
      does: [escape *8, get away *5, hide *4, run away *4, fly away *2, flee *2, climb a tree *2, squeak *2, vanish, disappear *2, die, play dead, dart into a hole, dodge,
             wriggle free, squeal, reach safety, freeze in fear]
      why: [look tasty *2, have stolen the food, come too close *2, stray from the herd, have left the nest, make a noise, look weak]
      done_to: [rescue *3, save *2, free, protect]
      owned: [leg was hurt, hiding place was poor, scent was strong, herd had gone, burrow was far away]
  an animal rests *4:
    sentence: [<story>]
    verbs: [sit on *12, lie on *4, sleep on *5, sleep in *2, curl up on *2, rest on, jump on, jump onto *2, stay on, nap on, settle on, stretch out on, sit in, hide under, lie in]
    subject:
      nouns: [cat *30, dog *10, <pet>, <critter>, bird *3, baby]
      quality: [tired *12, sleepy *5, lazy *2, hungry *2, exhausted *2, happy *2, bored, scared, sick, content, old]
      state: [feeling sleepy, waiting for food, resting, purring]
      does: [fall asleep *5, purr *4, yawn *2, wake up *2, doze off, start snoring, lick its paws *2, close its eyes, look around, get hungry, sleep *2]
      why: [want to rest *3, need a nap *3, feel tired *3, feel safe, like the sun *2, want to sleep *2, have been playing]
      owned: [legs were tired, owner was out, paws were cold, eyes were closing]
    object:
      nouns: [mat *20, rug *4, sofa *4, bed *4, cushion *2, blanket *3, chair *3, couch *2, carpet, basket *2, pillow, windowsill, rock, roof, box, floor *2, grass, table, (divan)]
      quality: [soft *10, warm *10, comfortable *8, cozy *3, cosy *2, comfy *2, dry, sunny *2, clean, fluffy, flat, shady]
      state: [in the sun *3, by the fire *2, empty, heated, made of wool, nearby]
      does: [creak *2, sag *2, collapse *2, get dirty *2, slide, get covered in fur, tear]
      why: [feel soft *2, look comfortable *2, catch the sun *2, offer shade, have a soft cover]
      owned: [surface was warm, fabric was soft, cushions were deep]
  a robot moves a thing *5:
    sentence: [<story>]
    passives: [pick up *8, lift *8, move *4, carry *4, grab *2, drop *3, push *2, raise, hold, squeeze, sort, stack, lower, put down, pull, load, tow]
    subject:
      nouns: [robot *20, <lifter>]
      quality: [strong *6, powerful *4, capable, precise, helpful, clumsy]
      state: [programmed to *5, told to *3, designed to *2, instructed to, malfunctioning *2, built for the job, working, fully charged, cleaning up]
      does: [shut down *2, run out of power *2, stop working, beep *2, overheat, drive away, move on, finish the task *2, lose its grip, turn around, stall]
      why: [have strong arms *2, need to clear the way, have been told to *2, want to help, receive a command *2, have a powerful motor, detect a problem, have orders]
      done_to: [reprogram, recharge, restart, switch]
      owned: [battery was low *2, arm was strong *2, sensors failed, gripper slipped, program said so, motor stalled]
    object:
      nouns: [ball *12, crate *6, <load>, <item>]
      quality: [heavy *14, light *6, red *2, small *2, slippery *2, fragile *2, round, dirty, valuable, bulky, important, close]
      state: [in the way *5, on the floor *2, needed *2, blocking the door *2, full, empty, damaged, ready, lying there, wet]
      does: [break *3, roll away *2, fall *3, slip *2, burst, crack *2, bounce, spill, fall apart, swing]
      why: [block the way *3, weigh a lot *2, have fallen *2, belong elsewhere, contain glass, need moving, weigh very little]
      done_to: [unpack, open, label, deliver, weigh]
      owned: [contents were needed, label was wrong, lid came off, weight was low]
  a collision *6:
    sentence: [<story>]
    passives: [hit *14, strike *3, ram, bump, clip, scrape, knock]
    verbs: [crash into *5, run into *2, smash into *2, slam into, bump into *2, collide with, roll into, fly into, swerve into, back into]
    handling: [drive <S> into <O>, throw <S> at <O> *3, kick <S> at <O>, hit <O> with <S> *2, swing <S> at <O>]
    subject:
      nouns: [<vehicle>, ball *16, <missile>, arrow, train, drone]
      quality: [fast *4, heavy]
      state: [going too fast *4, speeding *3, out of control *4, thrown badly *2, moving fast, skidding, off course, badly aimed]
      does: [bounce back *5, bounce off *4, bounce *3, rebound *2, stop *3, lose a wheel *2, roll away *2, overturn *2, spin round, drive off *2, stall, come to a halt,
             keep going *2, catch fire, flip over, fly back]
      why: [have no brakes *4, skid *2, swerve *2, lose control *3, "can't stop *3", have a flat tyre, turn too late, go off course]
      done_to: [tow *2, catch *2, retrieve, stop]
      owned: [brakes failed *4, driver was asleep *2, tyres were worn, steering locked, engine died, speed was high]
    object:
      nouns: [window *8, wall *5, tree *4, fence *4, vase *3, pole *2, gate *2, door *2, lamp *2, sign *2, post, bottle, barrier, mirror, shed, bin, statue, glass, (hoarding)]
      quality: [close *2, dark]
      state: [in the way *5, hard to see *2, hidden *2, badly placed, unlit, blocking the road, too close to the road]
      does: [shatter *12, break *6, fall over *5, crack *4, collapse *4, topple *3, fall down *3, smash *2, snap, crumble, bend, split, shake, splinter, give way]
      why: [stand in the way *2, block the road *2, have no lights, stick out *2, have fallen]
      done_to: [rebuild *2, replace *2, mend, repaint]
      owned: [glass cracked, frame bent, bricks came loose, branches shook, posts snapped]
  crash through:
    sentence: [<story>]
    verbs: [crash through *3, crash right through *2, smash through, fall through, go straight through]
    subject: {nouns: [ball *6, <missile>, <load>], quality: [heavy *2, hard], state: [made of steel *4, made of iron *2, made of lead, solid]}
    object:
      nouns: [table *6, floor *2, roof *2, shelf, wall, (trellis)]
      quality: [thin *2, flimsy *2]
      state: [made of styrofoam *4, made of cardboard *2, made of paper *2, rotten]
  a fall *4:
    sentence: [<story>]
    verbs: [fall on *4, fall onto *3, fall off *5, land on *2, roll off *3, slide off *2, fall from *2, drop onto, slip off, tumble off, fall into *2]
    handling: [drop <S> on <O> *5, knock <S> off <O> *3, drop <S> into <O>, push <S> off <O>, spill <S> on <O>]
    subject:
      nouns: [<fragile>, <item>, sculpture *3]
      quality: [round *3, slippery *3, fragile *2, top-heavy, heavy *2, delicate]
      state: [near the edge *3, badly placed *2, not anchored *2, pushed, unbalanced, not tied down, knocked]
      does: [break *10, shatter *3, smash *5, crack *3, bounce *3, roll away *3, stop working *3, sink *2, land on my foot, spill, break into pieces, chip, survive, get wet]
      why: [slip *3, have no base, have been nudged, lose its balance]
      done_to: [catch *3, glue *2, retrieve, rescue, replace]
      owned: [screen cracked *2, handle broke *2, base was round, pieces scattered]
    object:
      nouns: [floor *8, table *6, shelf *8, desk *3, ground *3, counter *2, carpet *2, rug, bed, bench, tray, roof, cart, (credenza)]
      quality: [wobbly *4, uneven *3, crowded *2, narrow *2, hard *3, unstable *2, steep, soft]
      state: [tilted *3, not level *3, sloping *2, shaking *2, crooked, overloaded, slanted]
      does: [get dented *2, get scratched *2, get stained *2, shake *2, wobble *2, tilt *2, collapse *2, cushion the fall *2, give way, creak]
      why: [have a short leg *2, slope *2, have no rim, lean to one side]
      done_to: [mop *3, sweep *3, wipe *2, level, scrub]
      owned: [legs were uneven *2, surface was wet *2, brackets gave way, tiles cracked]
  put in or on *5:
    sentence: [<story>]
    handling: [put <S> in <O> *10, put <S> on <O> *5, put <S> into <O> *2, leave <S> in <O> *4, keep <S> in <O> *2, place <S> on <O> *2, load <S> onto <O>,
               stuff <S> into <O>, pile <S> on <O>, move <S> to <O> *2, store <S> in <O>, pack <S> in <O>, hang <S> on <O>, press <S> into <O>,
               throw <S> into <O>, fill <O> with <S>, load <O> with <S>, roll <S> onto <O>]
    subject:
      nouns: [<food>, <clothing>, <item>, <plant>, butter *3, dough *2, ice *2]
      quality: [wet *2, valuable *2, dirty *2, fragile *2, precious, raw, heavy *2, ripe]
      state: [melting *2, going bad, left over, no longer needed, wilting, still frozen]
      does: [melt *4, shrink *3, dry *3, freeze *3, rise *2, ripen *2, rot *2, cool *2, go bad *2, get squashed *2, get wet, cook, burn *2, stay fresh *2, soften, harden,
             fall out *2, go stale, set, grow, fade, turn brown, slide off, wilt, dissolve, warm up]
      why: [need to cool *2, need washing *2, need to dry *2, have butter in, spoil easily *2, need light, "can't stay out", have gone soft, might break]
      done_to: [eat *3, wear *2, forget *2, slice, serve, read, wrap]
      owned: [skin was soft, colour faded, icing was melting, leaves were drooping, sleeves were wet]
    object:
      nouns: [<container>, <support>, fridge *8, oven *5, freezer *3, dryer *2, sink *2, bowl *3, pot *2, pan *2]
      quality: [roomy *2, spacious *2, sturdy *2, safe *2, secure, big *2, close, convenient]
      state: [empty *5, nearby *2, lockable, airtight, free, the only place left, full *4]
      does: [collapse *4, burst *3, tear *3, give way *3, overflow *3, sag *2, split *2, creak, fill up *2, start humming, tip over *2, rip, buckle, beep, bulge, bend]
      why: [have room *4, have more space *3, have a lock *2, have a lid, keep things cold *2, have leftovers in, hold more, "won't close *2"]
      done_to: [close *5, lock *3, shut *3, zip, seal *2, start]
      owned: [door was open, lid was tight, shelves were empty, handle snapped, legs gave way, bottom fell out]
  take out *3:
    sentence: [<story> *3, <purpose>]
    purpose: [<happening> so that it <would_be> <state><end>, "<person> <handling.past> and <soon> <done_to.past> [it] <ending> *4"]
    would_be: [would be *3, was, could be]
    handling: [take <S> out of <O> *8, take <S> from <O> *4, pull <S> out of <O> *2, remove <S> from <O> *3, take <S> off <O> *2, lift <S> off <O>, get <S> from <O>]
    subject:
      nouns: [<food>, <item>, <trinket>, <clothing>]
      quality: [handy *4, useful, visible, accessible, dry]
      state: [ready *3, needed *2, cooked *2, burning, done]
      why: [have finished cooking, need to thaw, smell burnt, belong to me]
      does: [cool down, thaw, drip, slip]
      done_to: [eat *4, read *3, use *3, wear *2, drink *2, pocket *2, slice, unwrap, hold, serve, sell, hang, examine]
    object:
      nouns: [<container>, oven *4, fridge *4, shelf *3, cart, car *2, table *2]
      quality: [light *2, tidy, full *2, crowded]
      state: [lighter *4, emptier, overflowing *2, overloaded *2, leaking, being cleaned]
      why: [have no room left *2, need cleaning *2, "won't shut"]
      does: [slam shut *2, stand empty, swing shut, stop humming]
      done_to: [close *6, shut *3, lock *3, zip *2, wipe *2, refill, defrost, dust]
  pour *3:
    sentence: [<story>]
    handling: [pour <liquid> from <S> into <O> *6, pour <liquid> from <S> to <O> *3, empty <S> into <O> *2, fill <O> from <S> *2, pour <S> into <O> *3, tip <S> into <O>]
    liquid: [<drink>, the <drink>, water, milk]
    for: [until *8, because *2, till, ", and"]
    subject:
      nouns: [bottle *5, jug *3, pitcher *4, kettle *2, teapot, carton, can, flask, barrel, (ewer)]
      state: [empty *12, drained *2, used up, dry, finished, lighter]
      does: [run dry *4, run out *4, empty *2, stop dripping, get lighter]
      why: [have nothing left *2, hold no more]
    object:
      nouns: [cup *8, glass *6, bowl *3, mug *2, bucket *2, pot, sink, basin, vase, (chalice)]
      state: [full *12, overflowing *2, filled *2, half full, brimming]
      does: [overflow *10, fill up *3, spill over *2, run over, brim over]
      why: ["can't take any more *2", have no room left]
  nature acts *3:
    sentence: [<story>]
    S: [the <subject> *8, the <adjective> <subject>]
    passives: [hit *3, batter, shake *2, catch *2, lift, damage *2, soak, cover, heat *2, warm *2, dry, melt *2, burn *2, scorch, flood, bend, push, reach, fill]
    verbs: [beat down on, blow against, shine on *2, fall on *2, sweep over, tear at, spread to]
    subject:
      nouns: [<weather>, sun *8, fire *5, snow *2, heat *2, frost, smoke]
      quality: [strong *5, fierce *3, intense *3, powerful *2, violent, hot *3, bright, severe]
      state: [blazing, raging *2, blowing hard *2, at its peak, shining]
      does: [die down *4, pass *3, stop *3, set *2, move on *2, ease *2, keep blowing, go behind a cloud, go out, howl, subside, clear, change direction]
      why: [last for days *2, come so suddenly *2, blow so hard, grow stronger *2, "won't let up"]
    object:
      nouns: [<building>, <plant>, umbrella *3, boat *3, snowman *2, ice *2, kite *2, sail, flag, butter, chocolate, sign]
      quality: [flimsy *3, fragile *2, exposed *3, old *2, weak *2, dry *2, thin, light]
      state: [badly built *2, left outside *3, made of wood *2, unprotected, in the open]
      does: [<gives_way>, melt *10, blow away *5, fly away *2, catch fire *3, burn down *2, wilt *3, dry out *2, sink *3, capsize *2, get soaked *2, turn inside out, fade]
      why: [have no shelter *2, stand in the open *2, have a weak roof, have shallow roots, face south]
  a tool or machine works *4:
    sentence: [<story>]
    passives: [cut *4, grind, crush, chop, slice, drill, press, heat *2, wash *2, dry, mix, print, scan, shred, polish, pierce, scrape, cook, spin, pump, cool, toast]
    verbs: [cut into, cut through *2, dig into, come down on, press on, work on, chew up]
    handling: [cut <O> with <S> *3, use <S> on <O> *2, clean <O> with <S>, feed <O> into <S>, run <O> through <S>, open <O> with <S>, rub <O> with <S>]
    subject:
      nouns: [<blade>, <point>, machine *6, blender *2, mixer, printer *2, oven *2, dryer, iron, mower, press, hammer *2, toaster]
      quality: [sharp *5, powerful *3, handy *2, efficient, reliable]
      state: [set too high *2, switched on, new, the best tool, working well]
      does: [go blunt *4, jam *4, overheat *4, break down *3, stop working *3, slip *2, get stuck *2, run out of power, stall, blow a fuse, lose its edge *2, start smoking, beep, shut off]
      why: [have a sharp edge *3, have a new blade *2, have a strong motor *2, work well *2, have been sharpened, run too hot]
      done_to: [sharpen *3, unplug *3, oil, service]
      owned: [blade was sharp *2, motor burned out *2, handle came off, edge was keen, timer rang]
    object:
      nouns: [<cuttable>, <food>, shirt *3, dough, paper *3]
      quality: [soft *3, thin *2, ripe, dirty *2, long *2, tender, wet]
      state: [overgrown, rotten, stained, raw *2, in the way]
      does: [split *5, fall apart *3, come out clean *2, turn to dust, crumble *2, tear *2, fall in two *2, shrink *2, turn brown *2, burn *2, melt, become smooth, splinter, come apart, ooze juice]
      why: [need trimming *2, need cutting *2, have a thin skin, have grown too long, have a stain, "won't fit otherwise"]
      done_to: [eat *2, serve *2, stack, fold, share, taste]
      owned: [skin split *2, juice ran out, fibres tore, crust cracked]
  fasten *2:
    sentence: [<story>]
    handling: [glue <S> onto <O> *2, stick <S> on <O> *3, put <S> on <O> *2, tie <S> to <O> *2, nail <S> to <O>, attach <S> to <O> *2, sew <S> onto <O>, fix <S> to <O>,
               tape <S> to <O>, screw <S> onto <O>, push <S> through <O>, stick <S> through <O>, patch <O> with <S>]
    subject:
      nouns: [handle *2, label *2, patch *2, button *2, poster *2, sticker, lid *2, sign, hook, wheel, bandage, stamp, note, pin *2, plug, (toggle)]
      does: [come off *6, fall off *6, peel off *3, come loose *4, stick *2, hold *3, stay on *2, slip off, leave a hole, fall out *2]
      why: [have come off *3, have fallen off *2, keep slipping, match]
    object:
      nouns: [cup *2, wall *3, door *2, box *2, coat *2, jar, tyre, roof, pipe, bucket, cart, envelope, carrot, boat, (punt)]
      does: [leak *3, stop leaking *3, look new *2, look better *2, work again *2, become usable, have a hole]
      why: [have a crack *2, have a tear *2, look bare *3, keep leaking *2, need mending]
  a vehicle passes *2:
    sentence: [<story>]
    passives: [pass *4, overtake *4]
    verbs: [zoom by *3, speed past *2, race past, fly past, shoot past, go around, honk at]
    subject:
      nouns: [<car>]
      quality: [fast *4, quick, late *2, powerful]
      state: [going so fast *4, going fast *2, speeding *3, in a hurry *3, faster *2, racing]
      why: [have more power *2, have a bigger engine, need to hurry *2, have an emergency]
      does: [speed off *3, pull ahead *2, disappear *2, take the lead]
    object:
      nouns: [<vehicle>, school bus *3]
      quality: [slow *6]
      state: [going so slow *4, going slowly *2, crawling *2, parked *3, broken down *2, slower *2, stopping, stationary]
      why: [have stopped *3, have broken down *2, keep stopping, block the lane *2]
      does: [fall behind *3, pull over *3, slow down *2, drop back]
  a whole and its part *2:
    sentence: [<usual>]
    S: [<the> <modifier> <subject> of <the> <thing_with_parts>]
    thing_with_parts: [jar *2, box *2, bottle, car, bike, table, chair, piano, pot, lamp, machine, tent, bed, tree, boat, robot, door, kettle, statue, camera]
    verbs: [fit in *6, fit into *2, go in, fit through *2, fit on]
    handling: [put <S> in <O>, get <S> through <O>]
    subject: {nouns: [lid *4, handle *2, top, leg *2, wheel *2, cover, frame, base, arm, head, cap, seat, end, (spindle)], traits: [small, slim, short]}
    object: {nouns: [<container>, <opening>], traits: [big, wide]}
