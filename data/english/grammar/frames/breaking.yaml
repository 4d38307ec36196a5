frames:
  break *6:
    passives: [break *20, smash *8, shatter *5, crack *8, damage *3, chip, dent, destroy]
    verbs: [crash through, smash through, break through]
    handling: [break <O> with <S> *3, smash <O> with <S>, crack <O> with <S>, use <S> to break <O>]
    mishaps: [bounce off *3]
    thwarts: [survive, withstand]
    overly: [too]
    subject: {nouns: [<missile>], too: [light *6, soft *6, small *4, slow *2, tiny], enough: [heavy *8, hard *8, big *3, fast *3, large, sharp, massive],
              merit: [thrown hard, moving fast]}
    object: {nouns: [<fragile>, nut, ice, wall, door, coconut], traits: [flimsy], too: [thick *6], enough: [thin *6], fault: [bulletproof]}
  break against *2:
    sentence:
      - <opener> <S> <broke> <against> <O><comma> <because> it was <strength> <enough><end> *4
      - <S> <hit> <O> and <broke><comma> <because> it was <strength> <enough><end> *2
      - <S> <broke> <against> <O><stop> it was <strength> <enough><end>
      - <S> didn't <break> <against> <O><comma> <because> it was <bad><end> *2
    broke: [<break.past>]
    break: [break *4, shatter *2, crack *2, smash]
    hit: [hit *2, fell on, fell onto, landed on]
    against: [on *4, against *2, after hitting, on hitting]
    strength: [<degree> *2, too]
    subject: {nouns: [<fragile>, phone], enough: [fragile *6, delicate *3, brittle *2, thin *3, cheap, flimsy], too: [sturdy *3, tough *2, strong *2, thick],
              fault: [plastic, unbreakable]}
    object: {nouns: [floor *5, ground *2, pavement, rock, table, concrete, sidewalk, counter, (flagstone)], enough: [hard *10, solid *2],
             too: [soft *6], fault: [carpeted, padded]}
  crush *4:
    passives: [crush *12, flatten *8, squash *5, break *5, destroy *3, knock down *5, knock over *3, demolish, damage *3, dent *3, trample, wreck,
               topple, bend, sink]
    verbs: [crash through, break through, break down, smash through]
    suffers: [collapse under, crumble under, break under, give way under]
    overly: [too]
    subject: {nouns: [truck *3, bulldozer *3, elephant *2, boulder *2, car *2, tank, tree, bull, wrecking ball, piano, roller, bicycle, (juggernaut)],
              traits: [heavy, big], too: [slow *2], enough: [powerful *3, fast *2]}
    object: {nouns: [<building>, box *2, can *2, gate *2, chair, crate, barrier, door, table], traits: [flimsy], too: [thick *2], enough: [thin *2, soft *2],
             merit: [hollow]}
  storm damage:
    passives: [destroy *5, damage *5, wreck, flatten, sink *3, flood *3, tear down, ruin]
    overly: [too]
    S: [the <subject>]
    subject: {nouns: [<weather>], too: [mild *3, gentle *2, small *2, brief], enough: [powerful *4, violent *3, fierce *2, severe *2, huge *2, intense, big]}
    object: {nouns: [<building>, boat *2, ship, village, town], traits: [flimsy], enough: [rickety, low]}
  open a lock *2:
    passives: [open *16, unlock *10]
    verbs: [turn in *3, work in]
    handling: [open <O> with <S> *5, unlock <O> with <S> *3, use <S> to open <O>]
    subject: {nouns: [key *8, crowbar, card, keycard, code, password, opener, corkscrew, (lockpick)], too: [worn *2, short, flimsy, weak, small],
              enough: [strong], fault: [bent *6, wrong *4, broken *2, expired, incorrect, the wrong one], merit: [correct *2, the right one]}
    object: {nouns: [lock *5, door *5, safe *2, gate, padlock, chest, box, locker, drawer, can, (strongbox)], too: [stiff *3, rusty *3, secure, heavy, tight],
             enough: [loose], fault: [jammed *5, stuck *3, frozen *2, bolted *2, sealed], merit: [oiled]}
  paw open *2:
    passives: [open *16, push open *3, raid]
    verbs: [break into *3, get the food out of, get the lid off]
    alive: [""]
    subject: {nouns: [<pet>, raccoon *2, monkey *2, bear *2, parrot, octopus, robot *2, crow], traits: [clever, strong], too: [clumsy *2, small *3, short, tired]}
    object: {nouns: [door *5, jar *3, cage *2, gate *2, bin *2, box *2, fridge, cupboard, window, cooler, (pannier)], traits: [open],
             too: [heavy *4, tight *3, stiff *2, secure], enough: [light, loose *2], fault: [stuck *2, jammed, latched]}
