frames:
  cut *6:
    passives: [cut *20, chop *3, slice, split *3, chop down, cut down, fell, trim, sever, carve]
    verbs: [cut through *10, saw through, slice through]
    handling: [cut <O> with <S> *10, use <S> to cut <O> *3, chop <O> with <S>, cut <O> using <S>, saw through <O> with <S>]
    subject: {nouns: [<blade>], traits: [sharp], too: [small *2], enough: [powerful *2]}
    object: {nouns: [<cuttable>], traits: [soft], too: [big *2, sturdy, wet, knotty], merit: [rotten *2], fault: [frozen]}
  slice food *2:
    passives: [cut *12, slice *10, chop *3, peel, carve, dice, pierce]
    verbs: [cut through *3, slice through, cut into]
    handling: [cut <O> with <S> *8, slice <O> with <S> *3, use <S> to slice <O>, peel <O> with <S>]
    subject: {nouns: [knife *8, blade, cleaver, slicer, peeler, butter knife, fork, (mandoline)], traits: [sharp], too: [small *2]}
    object: {nouns: [<food>], traits: [soft], too: [stale *3, crusty, big, chewy], enough: [ripe *2, fresh *2], fault: [frozen *4, raw *2, overcooked]}
  pierce *4:
    passives: [pierce *10, penetrate *3, puncture *3, drill, scratch]
    verbs: [go through, get through *3, drill through *3, drill into, sink into, poke through, stick in]
    handling: [hammer <S> into <O> *3, pierce <O> with <S>, drill <O> with <S>]
    mishaps: [bounce off *2, bend against, break against, snap in]
    subject: {nouns: [<point>], traits: [sharp], too: [short *3], enough: [powerful *2, long]}
    object: {nouns: [<material>, shield, skin, tyre, tire], too: [hard *10, thick *4, tough *4, solid *2, dense *2], enough: [soft *8, thin *3],
             fault: [reinforced, bulletproof], merit: [rotten]}
  pop:
    passives: [pop *10, burst *8, puncture *3, tear *3, rip, scratch *3]
    suffers: [burst on, tear on, rip on, snag on]
    overly: [too]
    subject: {nouns: [pin *3, needle *3, nail *2, thorn *2, cactus, claw, branch, rock, key, (burr)], traits: [sharp], enough: [jagged, rough, spiky]}
    object: {nouns: [balloon *5, bubble *2, tyre, tire, bag, shirt, ball, dress, screen, sail, (beachball)], too: [thick *4, tough *3, sturdy, durable],
             enough: [thin *5, delicate *3, fragile *2, soft *2], merit: [overinflated]}
  dig:
    passives: [dig *3, dig up, break up, turn over]
    verbs: [dig into *5, dig through *3, break through, cut into]
    handling: [dig <O> with <S>, dig up <O> with <S>]
    O: [the <object>]
    subject: {nouns: [shovel *4, spade *3, plough, digger, pickaxe, trowel, hoe, (mattock)], traits: [sharp], too: [small *2]}
    object: {nouns: [ground *5, soil *4, earth, clay, dirt, snow, (sod)], too: [hard *8, rocky *3, dry *2, stony, compact], enough: [soft *6, loose *2, damp, sandy],
             fault: [frozen *4]}
  mow and grind *2:
    passives: [crush *5, grind *3, blend *3, shred *3, chop, mow *3, cut *3, mix, staple, mash, handle]
    handling: [crush <O> in <S>, grind <O> with <S>, mow <O> with <S>]
    subject: {nouns: [blender *4, mower *2, lawnmower *2, grinder, shredder, mixer, stapler, food processor, trimmer, (mincer)],
              traits: [strong, working, switched_on], too: [blunt *2, dull, small *2, cheap], enough: [sharp], fault: [jammed *2]}
    object: {nouns: [ice *3, grass *3, lawn, carrot, paper, cardboard, dough, coffee, hedge, report, stack, (peppercorn)], traits: [soft],
             too: [long *2, wet *2, tall *2, big], enough: [short, dry], fault: [frozen, overgrown]}
  write on:
    verbs: [write on *10, mark *3, draw on *3, leave a mark on]
    handling: [write on <O> with <S> *3, use <S> on <O>]
    subject: {nouns: [pen *5, pencil *3, marker *2, crayon, chalk, (biro)], too: [blunt *2, dry *3, old, faint], enough: [sharp],
              fault: [empty *3, out of ink *2, broken *2, dried out], merit: [new, permanent], fault_verb: [run out of ink]}
    object: {nouns: [paper *4, card, board, glass, whiteboard, plastic, receipt, (parchment)], too: [wet *4, glossy *3, smooth *2, greasy *2, shiny, slippery, waxy],
             enough: [rough, clean, matte]}
