frames:
  grow in *2:
    verbs: [grow in *16, survive in *5, thrive in *3, live in, bloom in, sprout in, take root in]
    handling: [grow <S> in <O> *3, plant <S> in <O>]
    mishaps: [die in *3, wilt in *2, wither in]
    subject: {nouns: [<plant>, seed *2, crop, grass], too: [delicate *4, weak *3, fragile *2, young, sickly, old, sensitive, big *2], enough: [hardy *4, tough *3, healthy *2, strong *2],
              fault: [diseased *2, dead, sick]}
    object: {nouns: [soil *5, pot *3, garden *2, desert *2, field, ground, shade, greenhouse, climate, (allotment)],
             too: [dry *8, dark *2, cold *3, small *3, poor *2, rocky, hot *2, wet, sandy, shady, salty, acidic], enough: [fertile *4, rich *3, sunny *2, moist *2, warm *2], fault: [barren, frozen]}
  live in:
    verbs: [survive in *8, live in *8, last in]
    mishaps: [die in *2, suffer in]
    subject: {nouns: [<sea_animal>, <critter>, <bird>], too: [weak *4, young *2, old *2, sick *3, frail, delicate], enough: [strong *3, tough *2, healthy *2, hardy]}
    object: {nouns: [tank *3, pond *3, water *3, winter *3, lake, aquarium, desert, bowl, river, (terrarium)],
             too: [dirty *4, cold *5, cramped, harsh *2, polluted *2, hot *2, salty, shallow, warm], enough: [clean *4, mild *2, spacious]}
  cure:
    passives: [cure *8, stop *3, relieve *3, treat *3, heal, ease, kill, prevent]
    verbs: [get rid of, help with, work against]
    handling: [treat <O> with <S> *3, use <S> to treat <O>, get rid of <O> with <S>]
    O: [<natural_O>]
    subject: {nouns: [medicine *4, pill *2, cream *2, drug *2, antibiotic, vaccine, lotion, painkiller, spray, (ointment)], too: [weak *8, mild *3, old], enough: [effective *3, strong *4, potent], fault: [expired *2]}
    object: {nouns: [infection *3, headache *2, pain *2, rash *2, disease, cough, fever, virus, (migraine)], too: [severe *6, advanced *2, bad *2, serious *2, stubborn, intense, resistant], enough: [minor *3, slight]}
  afford:
    passives: [buy *8, afford *10, rent, order, build, hire]
    verbs: [pay for *5]
    alive: [""]
    subject: {nouns: [company *3, school *2, family *2, museum, club, city, team, library, hospital, firm, (cooperative)], too: [poor *6, small *2, stingy], enough: [rich *5, wealthy *2, profitable],
              fault: [broke *3, bankrupt *2, in debt], fault_verb: [have no money *2], merit_verb: [have plenty of money]}
    object: {nouns: [building *2, painting *2, house *2, car, computer, land, stadium, machine, bus, (chateau)], too: [expensive *10, costly *2, pricey *2], enough: [cheap *8, affordable *2, inexpensive],
             fault: [overpriced, sold out], merit: [on sale *2], fault_verb: [cost too much *2], merit_verb: [cost very little]}
  pay off:
    passives: [cover *8, pay off *3, repay, fund]
    verbs: [pay for *3]
    handling: [pay <O> with <S> *3, pay off <O> with <S>]
    subject: {nouns: [budget *2, salary *2, payment, grant, money, income, loan, (stipend)], traits: [big], too: [low *6, tight *2, limited], enough: [generous *2]}
    object: {nouns: [bill *2, rent *2, cost *2, debt *2, price, fee, trip, (overdraft)], traits: [small], too: [high *6, expensive *4, steep], enough: [cheap *2, modest]}
