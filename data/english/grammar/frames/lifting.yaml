frames:
  lift by machine *4:
    passives: [lift *16, raise *3, move *3, pick up *5, carry *5, hoist, lift up, load, budge, grab]
    handling: [lift <O> with <S> *3, use <S> to lift <O>, move <O> with <S>, use <S> to move <O>]
    mishaps: [drop *2]
    alive: [""]
    subject: {nouns: [<lifter>], traits: [strong, big, working], too: [underpowered, flimsy]}
    object: {nouns: [<load>, <furniture>, car *2], traits: [light, small], too: [slippery *2, awkward, wide],
             fault: [stuck, bolted down], merit: [hollow]}
  carry *4:
    passives: [carry *12, lift *10, pick up *3, drag *3, move *3, push *3, roll, fetch, bring back, carry off, throw]
    verbs: [fly off with, run off with]
    mishaps: [drop *2]
    alive: [""]
    subject: {nouns: [<beast>, ant *6, eagle *2, bird *2, beetle, squirrel, crow], traits: [strong, big, awake], too: [young, clumsy]}
    object: {nouns: [<load>, stick *2, branch, bone, leaf, crumb, twig, basket, nut, pack], traits: [light, small],
             too: [slippery *2, long, awkward], fault: [stuck], merit: [empty]}
  pull by animal *2:
    passives: [pull *12, drag *3, haul, tow, move]
    alive: [""]
    subject: {nouns: [horse *4, donkey *2, ox *2, pony *2, dog *2, mule, husky, reindeer, elephant, camel, (zebu)],
              traits: [strong, big, awake], too: [stubborn]}
    object: {nouns: [<towed>], traits: [light, small], fault: [stuck *2], merit: [unloaded]}
  tow *2:
    passives: [tow *10, pull *10, haul *3, push *3, drag, move, pull out, transport]
    handling: [tow <O> with <S>, pull <O> with <S>]
    alive: [""]
    subject: {nouns: [<hauler>], traits: [strong, big, fuelled], fault: [broken down *2]}
    object: {nouns: [<towed>, bus, ship, tanker, lorry, boulder], traits: [light, small], too: [long], fault: [stuck *2],
             merit: [unloaded]}
  blow away *2:
    passives: [blow away *5, move *3, lift *3, carry away, blow over *3, knock over *3, sweep away, wash away, turn, topple, bend,
               blow down, uproot, flip]
    suffers: [fly away in, sway in]
    overly: [too]
    S: [the <subject>]
    subject: {nouns: [<weather>, fan *2, river], too: [weak *6, gentle *3, mild *2, calm], enough: [strong *10, powerful *3, fierce, violent, gusty]}
    object: {nouns: [kite *2, hat, tent, leaf, umbrella, bin, sign, tree *2, paper, boat, chair, balloon, fence, (gnome)],
             traits: [light], too: [sturdy *3, solid, big], enough: [flimsy *3, loose *2, small, thin, fragile],
             fault: [tied down, anchored], merit: [empty, rotten]}
  turn:
    passives: [turn *10, spin *3, drive *3, move, rotate, loosen *3, undo, unscrew, tighten]
    handling: [turn <O> with <S>, loosen <O> with <S> *3, remove <O> with <S>, use <S> to loosen <O>]
    subject: {nouns: [motor *3, wrench *3, screwdriver *3, engine, spanner *2, drill, crank, (ratchet)], traits: [strong],
              too: [small *3, short, underpowered, flimsy, worn], fault: [broken *2, bent]}
    object: {nouns: [wheel *2, bolt *3, screw *3, nut *2, gear, valve, propeller, handle, (sprocket)],
             too: [tight *6, rusty *4, stiff *3, heavy *2, big *2], enough: [loose *4, light], fault: [stuck *3, jammed *2, stripped, rusted],
             merit: [oiled, greased]}
  attract:
    passives: [attract *5, pick up *5, hold, pull, suck up *3, lift]
    subject: {nouns: [magnet *5, vacuum *2, vacuum cleaner *2, pump, claw, (electromagnet)], traits: [strong, big]}
    object: {nouns: [nail *2, coin *2, screw, key, paperclip, spoon, marble, pin, (thumbtack)], traits: [light, small, near], fault: [stuck]}
  lift the same:
    passives: [lift *3, move, break, hit, push, pull, carry, tow]
    mover: [truck *2, car *2, robot *2, van, boat, crane, ball, block, ship, train, tractor, ant, horse, drone]
    modifier: [""]
    subject: {nouns: [<label> <mover>], traits: [strong, big]}
    object: {nouns: [<label> <same>], traits: [light, small]}
