frames:
  reach up *4:
    passives: [reach *24, get, grab, touch *3, pick]
    verbs: [get to *3, get at, reach up to]
    alive: [""]
    subject: {nouns: [<beast>, giraffe *4, robot], traits: [big], too: [short *24, young], enough: [tall *14], fault: [shorter], merit: [taller]}
    object: {nouns: [shelf *4, branch *3, apple *2, leaf *2, fruit, banana, treat, handle, bowl, nest, counter, jar, toy, button, (papaya)],
             traits: [near], too: [high *24, high up *3], enough: [low *14], fault: [higher], merit: [lower]}
  reach with a tool *4:
    passives: [reach *20, touch]
    verbs: [get to, reach up to, go up to]
    handling: [reach <O> with <S> *8, use <S> to reach <O> *3, get to <O> with <S>, get <O> down with <S>]
    subject: {nouns: [ladder *8, pole *2, stick *2, crane, broom, stool, rope, arm, (boathook)], too: [short *20, small *3], enough: [long *8, tall *5], fault: [shorter]}
    object: {nouns: [roof *4, window *4, ceiling *2, balcony, shelf *2, branch, kite, gutter, top, light, attic, (dormer)],
             traits: [near], too: [high *20, high up *2], enough: [low *10], fault: [higher]}
  stretch to *2:
    passives: [reach *20]
    verbs: [stretch to *3, get to, extend to, reach as far as]
    subject: {nouns: [cable *4, cord *3, hose *3, rope *2, wire *2, lead, leash, chain, charger, extension cord, pipe, (tether)], traits: [long],
              too: [short *8], fault: [tangled *2]}
    object: {nouns: [socket *3, outlet *3, garden, flower bed, plug, desk, tap, printer, wall, bed, lawn, shore, (standpipe)], traits: [near], too: [high *2]}
  span *2:
    passives: [span *8, bridge *3, cross, cover]
    verbs: [reach across *5, stretch across *3, go across, reach the bottom of *5, reach down, reach the end of]
    O: [<natural_O>]
    subject: {nouns: [plank *3, bridge *2, rope *3, ladder *2, board, log, beam, anchor, chain, (joist)], too: [short *16, small *2], enough: [long *10]}
    object: {nouns: [<gap>, river *3, stream, well *3, shaft], too: [wide *10, deep *6, big *2, broad], enough: [narrow *6, shallow *3, small]}
  tie around:
    verbs: [go around *5, reach around *3, wrap around *3, stretch around, fasten around]
    handling: [tie <S> around <O> *3, wrap <S> around <O>, tie <O> with <S>, measure <O> with <S>]
    passives: [measure]
    subject: {nouns: [belt *2, ribbon *2, rope *2, string *2, chain, scarf, strap, tape measure, ruler, rubber band, (cummerbund)], traits: [big], too: [short *16, tight], enough: [long *10]}
    object: {nouns: [tree *2, box *2, parcel, trunk, waist, barrel, pillar, post, bundle, (obelisk)], traits: [small, slim]}
  arrive at *2:
    passives: [reach *16]
    verbs: [get to *8, arrive at *3, get back to, return to, fly to, swim to, travel to, walk to, get as far as]
    alive: [""]
    O: [<natural_O>]
    subject: {nouns: [<creature>, <vehicle>, <boat>, plane], too: [slow *12, tired *4, weak *3, old], enough: [fast *4, strong *2, quick], fault: [lost *2, damaged, exhausted *2, late]}
    object: {nouns: [island *2, shore *2, village, town, city, station, sea, nest, summit, coast, airport, finish line, camp, border, port, moon, (oasis)],
             traits: [near], too: [high *2], fault: [cut off]}
  pull out:
    handling: [get <S> out of <O> *8, pull <S> out of <O> *5, take <S> out of <O> *3, remove <S> from <O> *3, lift <S> out of <O>, fish <S> out of <O>]
    verbs: [come out of *3]
    subject: {nouns: [<item>, nail, cork, coin], traits: [small, light], too: [slippery *2], fault: [stuck *2]}
    object: {nouns: [<container>, well, hole, jar, pipe], traits: [shallow, wide, open]}
