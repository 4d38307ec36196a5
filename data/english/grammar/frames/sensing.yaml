frames:
  see *4:
    passives: [see *16, spot *10, notice *8, find *8, recognize, recognise, watch]
    verbs: [make out]
    mishaps: [miss *2, overlook, walk past]
    alive: [""]
    subject: {nouns: [<hunter>, <pet>, deer, horse, bird], traits: [keen], too: [short-sighted, nearsighted], enough: [sharp-eyed],
              fault: [blind *8, looking away, blindfolded], merit: [watching, looking], fault_verb: [have poor eyesight, have bad eyes],
              merit_verb: [have sharp eyes, have good eyesight]}
    object: {nouns: [<prey>, <insect>, ball *2, toy, bone, car, trap], traits: [visible, big, near], too: [still, quiet, fast]}
  detect *4:
    passives: [detect *12, see *3, capture, spot *3, record, photograph, track, sense, find, film]
    verbs: [focus on, make out]
    handling: [see <O> with <S>, photograph <O> with <S>, detect <O> with <S>]
    mishaps: [miss *2]
    O: [<natural_O>]
    subject: {nouns: [<sensor>, smoke alarm, metal detector], traits: [sensitive, working, switched_on], too: [slow], fault: [out of focus, fogged up]}
    object: {nouns: [star *3, planet *2, plane *2, bird *2, comet, galaxy, cell, ship, submarine, fire, smoke, movement, coin, face, moon, leak, (asteroid)],
             traits: [visible, big, near], too: [fast *3, stealthy]}
  hear *4:
    passives: [hear *20, notice *3]
    verbs: [respond to, react to, wake up to, listen to, answer]
    mishaps: [sleep through *2, miss, ignore]
    suffers: [wake *3, wake up *2, alert, disturb]
    alive: [""]
    O: [<natural_O>]
    subject: {nouns: [<pet>, <wild_animal>, owl, bat, baby *4], traits: [keen], fault: [deaf *10, fast asleep], merit: [listening *2],
              merit_verb: [have good ears, have sharp hearing]}
    object: {nouns: [<sound>, mouse, car], too: [<quiet_words>, far away *2, distant *2, low, high-pitched], enough: [<loud_words>, close]}
  record sound:
    passives: [pick up *10, record *8, capture *3, detect, hear, catch, recognize]
    O: [<natural_O>]
    subject: {nouns: [microphone *6, mic *2, recorder, phone *2, hearing aid, smart speaker, (dictaphone)], traits: [sensitive, working, switched_on], fault: [muted *2]}
    object: {nouns: [<sound>], too: [<quiet_words>, distant, low], enough: [<loud_words>, clear]}
  smell:
    passives: [smell *12, sniff out *3, find *3, track *3, detect]
    alive: [""]
    O: [<natural_O>]
    subject: {nouns: [dog *5, hound, bear, wolf, shark, pig, cat, fox, (foxhound)], traits: [keen], too: [sick *2, congested, young], merit: [well trained *2, hungry *2],
              fault_verb: [have a cold], merit_verb: [have a good nose]}
    object: {nouns: [scent *2, trail *2, meat, bone, food *2, cheese, truffle, smoke, blood, treat, (whiff)], traits: [near], too: [faint *5, deep],
             enough: [fresh *3, smelly *3, pungent], fault: [buried *2, sealed *2, wrapped, hidden, odourless]}
  read a code *2:
    passives: [read *16, scan *10, recognize, recognise, copy, accept *3, decode]
    mishaps: [reject *2]
    handling: [scan <O> with <S> *3, read <O> with <S>]
    subject: {nouns: [scanner *5, reader *2, machine *3, phone *2, computer, camera, ATM, vending machine, player, drive, (turnstile)], traits: [working, sensitive, switched_on],
              fault: [offline]}
    object: {nouns: [barcode *4, label *2, card *3, code *2, ticket, disc *2, text, sign, handwriting, coin, passport, fingerprint, banknote, DVD, (waybill)],
             too: [blurry *3, faded *3, small *3, faint *2, messy, crumpled *2, tiny, scratched *3, wrinkled], enough: [clear *4, large *2, legible, neat],
             fault: [smudged *3, torn *2, expired *2, fake, invalid, illegible], merit: [valid]}
  receive:
    passives: [receive *8]
    verbs: [connect to *10, pair with, link to, tune in to, sync with]
    O: [<natural_O>]
    subject: {nouns: [<gadget>, antenna *2, receiver], too: [old *4, outdated *2, cheap], enough: [sensitive, modern], fault: [broken *3, in airplane mode, faulty, out of battery], merit: [new]}
    object: {nouns: [signal *5, network *3, wifi *2, router *2, station, server, broadcast, tower, internet, (hotspot)], traits: [near],
             too: [weak *6, faint *4, unstable, patchy], enough: [strong *5], fault: [down *3, offline *2, encrypted]}
  solve *2:
    passives: [solve *12, understand *8, learn *5, finish *3, answer *3, master, pass, complete, figure out, translate, remember, follow, do]
    mishaps: [struggle with]
    alive: [""]
    subject: {nouns: [robot *3, computer *3, model *2, dog *2, monkey, parrot, rat, program, AI, chatbot, class, algorithm, calculator, (chimpanzee)],
              traits: [clever], too: [slow *2, young, tired, primitive, basic, weak, lazy], enough: [powerful *2], fault: [untrained, buggy]}
    object: {nouns: [puzzle *4, problem *3, question *2, trick *2, maze *2, task, test, command, sentence, equation, lesson, exam, word, (conundrum)],
             traits: [easy, short], too: [vague, ambiguous, unclear], enough: [clear, familiar]}
