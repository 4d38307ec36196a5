frames:
  support *6:
    passives: [hold *12, support *12, bear, carry *3, hold up *3]
    verbs: [take the weight of, bear the weight of]
    mishaps: [collapse under *4, break under *3, snap under *2, sag under, bend under, give way under, crack under, buckle under,
              tip over under]
    subject: {nouns: [<support>, ice *2], traits: [sturdy, steady], too: [thin *8, small *2, narrow], enough: [thick *3]}
    object: {nouns: [<load>, <furniture>, <beast>, truck *3, aquarium, book, snow], traits: [light], too: [big *6, large *3, fat *2, huge, massive],
             enough: [small *3, tiny]}
  hang from *2:
    passives: [hold *12, support *3, hold up *3, carry, lift, keep up]
    handling: [hang <O> from <S> *3, lift <O> with <S>, hold <O> with <S>]
    mishaps: [snap under *2, break under, tear under, rip under]
    thwarts: [fall from, snap]
    subject: {nouns: [<hanger>, tape, glue], traits: [sturdy], too: [thin *8, loose *2, small *2], enough: [thick *3, secure],
              fault: [frayed *2, torn, bent]}
    object: {nouns: [<load>, picture *3, mirror *2, coat *2, painting *2, lamp, swing, chandelier, watermelon, poster, fish],
             traits: [light], too: [big *4, large *2, huge], enough: [small *2]}
  stand on *2:
    verbs: [stand on *8, sit on *5, walk on *5, land on *3, perch on *3, balance on, step on, rest on]
    alive: [""]
    subject: {nouns: [<beast>, <bird>], traits: [light], too: [big *4, fat *3, large, clumsy *2], enough: [small *3, agile, careful]}
    object: {nouns: [<support>, ice *8, branch *4, twig *2, wire], traits: [steady], too: [weak *6, flimsy *4, fragile *3, thin *12, slippery *3, small *2, narrow *2],
             enough: [thick *5, <sturdy_words>], fault: [rotten *2, cracked]}
  float:
    passives: [carry *8, hold *3, support, ferry, transport]
    mishaps: [sink under *2, capsize under, tip over under]
    thwarts: [sink *2]
    alive: [""]
    subject: {nouns: [<boat>, cart, trolley, wheelbarrow, elevator, bike], traits: [big, sturdy], too: [full *2]}
    object: {nouns: [<load>, car, horse, cow], traits: [light, small]}
  hold in:
    passives: [hold *5, contain *3, restrain *3, hold back *3, keep in, trap *3]
    thwarts: [escape from *4, break out of *2, break free from, get away from, escape *2]
    subject: {nouns: [cage *4, leash *2, net *2, trap *2, pen *2, fence *2, chain, web, rope, enclosure, (paddock)], traits: [sturdy],
              too: [loose *2, low *2, thin], enough: [secure *2], fault: [open *4, unlocked *2, torn], merit: [locked *2]}
    object: {nouns: [<beast>, <bird>, fly, fish, hamster], too: [clever *4, powerful *3, smart *2, wild, agile, determined, quick, fast, sneaky],
             enough: [tame, tired, slow, calm], merit: [asleep, exhausted]}
