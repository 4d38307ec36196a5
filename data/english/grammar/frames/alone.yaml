# Sentences with one noun that the pronoun can mean, and sentences with none. They go to training only.
lists:
  any_quality: [<thing_state>, good *2, bad, nice, great, important, perfect, interesting, useful, dangerous, difficult, easy, popular, hot, cold, long, slow, fast, strange,
                special, famous, free, safe, wrong, red, blue, large, tiny, amazing, terrible, fine, different, necessary]
  has_feature: [have <feature_count> <feature_kind>]
  feature_count: [no *3, many *2, a lot of, too many, two, more, new, few, great, several]
  feature_kind: [parts, problems, features, holes, fans, uses, colours, visitors, flaws, pieces, options, marks, users, layers, pages, rooms]
  any_deed: [<thing_did>, <has_feature> *4, change, start, end, work *2, fail, grow, help, improve, open, close, return, leave the ground, hit the floor, reach the top, take too long,
             use less power, look different, seem fine, come back, go wrong, get bigger, make me happy, save time, run well, turn red, slow down, need work, last for years]
  handles: [buy *4, like *3, love *2, take *2, find *2, see *2, choose *2, sell *2, keep *2, return *2, leave *2, bring, want, need, use *2, check, get, make, lose, move, drop, try, skip,
            avoid, notice, remember, pick, order, change, replace, hate, prefer, study, test, build, collect, receive, share, show, finish, start, stop, visit,
            look at *2, talk about, think about, pay for, "don't buy", "don't like *2", "can't find", "can't use", "don't want"]
  handles_noun: [<handles> *12, pick up, throw away, put down]   # these would split round "it"
  anyone_at_all: [I *8, we *5, she *4, he *4, they *2, you, <male_name> *3, <female_name> *3, the <job> *8, the <male_noun> *2, the <female_noun> *2, the <crowd> *3, <my> <male_kin>,
                  <my> <female_kin>, nobody, everyone, people]
  somewhere: ["*14", <beside> the <landmark> *2, <in_place>, from the <shop>, <when>, for <name>, to <name>]
  meeting_verb: [find *3, see *3, notice *2, approach *2, reach *2, touch *2, sniff *2, watch, ignore, avoid, circle, nudge, bump, inspect, follow,
                 leave *2, pass, like]
  putting: [put *8, leave *4, place *3, set *2, keep *2, drop *2, find *2, throw, move, store, lay, push, hide, see, carry]
  at: [in *8, on *8, into *3, onto *2, next to *2, near, under, beside, by, behind, against, inside]
  taking: [take *5, remove *2, move *2, pull, lift, get, grab, pick up]
  off_of: [from *4, out of *3, "off *3"]
  says: [say *6, announce *3, claim, report, admit, confirm, promise, insist, warn, deny, hope, know, think, decide]

frames:
  somebody and a thing *10:
    sentence:
      - <lead_in> <anyone_at_all> <handles_noun.past> <O> <somewhere> <for> it was <how> <quality> <ending> *4
      - <lead_in> <anyone_at_all> <handles_noun.past> <O> <somewhere> <for> it <is> <state> <ending> *4
      - <lead_in> <anyone_at_all> <handles_noun.past> <O> <somewhere> <for> it <reasoned> <ending> *4
      - <lead_in> <anyone_at_all> <handles_noun.past> <O> <somewhere> <then> it <soon> <does.past> <ending> *4
      - <lead_in> <anyone_at_all> <handles_noun.past> <O> <somewhere> <and_then> <done_to.past> [it] <ending> *5
      - <anyone_at_all> <handles_noun.past> <O> <before> <done_to.ing> [it]<end>
      - <anyone_at_all> <handles_noun.past> <O> <in_order> <done_to> [it] <ending> *2
      - <anyone_at_all> <done_to.past> <O> <somewhere> <for> [it] <is> <how> <any_quality> <ending> *4
      - <anyone_at_all> <done_to.past> <O> <somewhere> <for_or_then> [it] <any_deed.past> <ending> *3
      - <anyone_at_all> <done_to.past> <O> and <putting.past> [it] <at> the <landmark><end> *2
      - <anyone_at_all> <done_to.past> <O> and <hands.past> [it] to <name><end>
      - <anyone_at_all> <handles_noun.past> <O> <for_its> [its] <part><end> *2
      - <asking> <done_to> <O> <if> [it] is <any_quality><end>
    and_then: [and *8, ", and then", and then *2, ", but never", but, ", then", ". Later <unnamed>", ", so <unnamed>", and quickly]
    before: [before *2, after *2, without, while]
    in_order: [to *2, and tried to, but couldn't *2, and decided to, but didn't, so that <unnamed> could, and wanted to, but forgot to]
    for_its: [for *2, because of *2, and liked, and checked, despite, and all]
    asking: [please, you should, don't, we can, you can, never]
    if: [if *2, when *2, because, while, unless, before]
    subject: {one_of: [anybody]}
    object: {one_of: [<foods>, <small_things>, <holders>, <movers>, <places>, <ideas>, <programs>, <animals>]}
  a thing by itself *7:
    sentence:
      - <lead_in> <S> <does.past> <somewhere> <for> [it] was <how> <any_quality> <ending> *4
      - <lead_in> <S> <does.past> <somewhere> <for_or_then> [it] <any_deed.past> <ending> *4
      - <S> <does.s> <whenever> [it] <any_deed.s><end> *2
      - <S> <does.past> <somewhere> <for_or_then> [it] <general_deed.past> <ending> *2
      - <S> <any_deed.past> <for> it was <state> <ending> *3
      - <S> <any_deed.past> <for> it <why.past> <ending> *3
      - <S> <is> <how> <any_quality> <for> it <reasoned> <ending> *3
      - <S> <is> <state> <for_or_then> [it] <any_deed.past> <ending> *2
      - <S> <is> <how> <quality> <so> <bystander> <handles.past> [it] <ending> *2
      - <S> was so <quality> that <bystander> <handles.past> [it] <ending>
      - <S> was so <any_quality> that it <does.past> <ending>
      - <S> was <done_to.done> <for> [it] was <any_quality> <ending>
      - <S> <is> <any_quality>, <yet> [its] <part> <part_did><end> *2
      - <S> <will_be> <any_quality>, <yet> [its] <part> <should_be> <any_quality><end>
      - <S> <known_for> [its] <part> <ending> *3
      - <once> <S> <does.past>, [it] <any_deed.past><end>
      - <once> [it] <does.past>, <S> <any_deed.past><end>
      - <there_is> <subject_phrase> <somewhere> <for_or_then> it is <state><end>
    whenever: [when *3, whenever, if, because *2, as, before, until, while]
    yet: [but *3, and *2, yet, although]
    will_be: [will never be *2, may not be, can be, is not, will be]
    should_be: [should be *2, must be, can be, will be, is]
    known_for: [is famous for, is known for, lost *3, changed *2, kept, has lost, showed, needs, is proud of, depends on, was praised for, has, with all]
    there_is: [there is a, there was a, this is a, I have a *2, we have a, look at the, here is the]
    subject: {one_of: [<foods>, <small_things>, <holders>, <movers>, <places>, <ideas>, <programs>, <forces>, <bodies>]}
    object: {one_of: [anybody]}
  an animal by itself *4:
    sentence:
      - <lead_in> <S> <moves.past> <for> it was <how> <quality> <ending> *4
      - <lead_in> <S> <moves.past> <for> it <why.past> <ending> *3
      - <lead_in> <S> <moves.past> <then> it <does.past> <ending> *2
      - <lead_in> <S> <does.past> <somewhere> <for> [it] <animal_wants.past> <ending> *2
      - <lead_in> <S> <does.past> <somewhere> <for> [it] was <animal_feels> <ending> *2
      - <S> <does.past> <when_it> [it] <senses.past> <stimulus><end> *3
      - <lead_in> <S> <grooms.past> [its] <part> <somewhere><end> *6
      - <S> <moves.past>, where it <does.past><end>
      - <S> <moves.past> <and_with> [its] <part><end> *2
      - <S> <moves.past> <so> <bystander> <done_to.past> [it]<end>
    moves: [run *2, stop *2, sleep, hide, jump, cry, leave, wait, sit down, stay inside, come back, go outside, "don't move", "don't eat", lie <in_place>, run <in_place>,
            sit <beside> the <landmark> *2, hide <beside> the <landmark>, jump into the water, run up a tree, go home, lie in the grass, cross the road]
    when_it: [when *4, because *2, as soon as, after, as, whenever, until]
    senses: [see *4, hear *3, smell, notice, spot, find, meet, reach]
    stimulus: [us *2, me *2, the <worker> *2, a noise, the food, a stranger, the door, the car, danger, the water, something, the light]
    grooms: [lick *4, wag *2, chase *2, hurt *2, clean *2, raise, open, close, shake, scratch, lose, find, feed, protect, use, spread, show, build, follow, leave, drop, bury, eat, return to, look for]
    and_with: [with *2, and licked *2, and shook, and cleaned, to find, to protect, ", shaking", ", looking for", and hurt]
    subject: {one_of: [<animals>]}
    object: {one_of: [anybody]}
  an animal and its prize *2:
    sentence:
      - <lead_in> the <modifier> <creature> <gets.past> <O> <somewhere> and <done_to.past> [it] <ending>
    gets: [find *3, chase *3, catch *3, see *2, grab *2, pick up *2, take, steal, sniff, fetch, spot, peck at, run after, jump on, dig up]
    subject: {nouns: [<creature>], done_to: [feed]}
    object:
      nouns: [<food>, <feed>, <prey>, ball *12, stick *4, toy *3]
      done_to: [eat *4, catch *3, drop *2, bury *2, swallow *2, chew *2, hide, keep, lick, bite, carry, lose, take, kill, bring]
  one deed and then another *4:
    sentence:
      - <lead_in> <first_doer> <first_deed.past> <O> <somewhere> <and_then> <done_to.past> [it] <result> <ending> *6
      - <first_doer> <first_deed.s> <O> and <done_to.s> [it] <result><end> *2
      - <first_doer> <first_deed.past> <O> <so_that> <done_to> [it]<end> *2
    first_doer: [the <modifier> <actor_noun> *3, <anyone_at_all>]
    actor_noun: [<job> *2, fisherman, hunter, shepherd, butcher, porter, tailor, sailor, ranger, keeper, <organisation>, <beast>, <car>, <lifter>, <weather>, program *3, model *3, computer *2, system *2, encoder, layer, network]
    first_deed: [<handles> *3, <meeting_verb>, hit *4, catch *4, take *4, write *2, read *2, taste, grab *2, lift *2, bury, hide]
    and_then: [and *8, and then *2, ", then", but, ", and"]
    so_that: [to *3, so nobody could, so that we could, and asked us to, and tried to, but couldn't, and began to, in order to]
    result: ["*12", down *2, up *2, away *2, over, back, out, "off", into pieces, into numbers, to <name>, <in_place>, online, again]
    subject: {one_of: [anybody]}
    object:
      nouns: [<anything>, <business>, <prey>, <barrier>, sentence *4, word *2, file *2, data *2, image *2, text *2, soup *2]
      done_to: [<general_treatment>, knock *4, turn *4, throw *3, put *3, push *2, carry *2, give *2, pass, translate *2, convert, read *2, add something to, play with, look at, pull]
  a body speaks *3:
    sentence:
      - <lead_in> <S> <says.past> <that> it <would> <does> <ending> *2
      - <lead_in> <S> <says.past> <that> it <why.past> <ending> *2
      - <lead_in> <S> <says.past> <that> it was <state> <ending> *2
      - <S> <does.past> <for_or_then> [it] <body_aims.past><end> *2
      - <S> <does.past> <for_or_then> [it] <body_deeds.past><end>
      - <S> <does.past> <for_or_then> [it] <dealing.past> the <business><end>
      - <lead_in> <S> <adjusts.past> [its] <part> <ending> *5
      - <S> told <the_many> <crowd> that it <why.past><end>
    that: [that, ""]
    would: [would *4, will *2, might, could, plans to, had to, would not]
    adjusts: [raise *2, cut *2, change *2, announce *2, publish, lose, increase, thank, improve, defend, review, release, update, open, close, celebrate, protect, sell, pay]
    subject: {one_of: [<bodies>, venue, town, learner, software]}
    object: {one_of: [anybody]}
  a person alone *5:
    sentence:
      - <lead_in> <subject> <errand.past> <for_or_then> <clause> <ending> *10
      - <subject> <says.past> <that> <clause> <ending> *3
      - <lead_in> <subject> <uses.past> <his> <belonging> <somewhere><end> *4
      - <subject> <errand.past> <with_own> <his> <belonging><end> *2
      - <subject> <errand.past> <so> <unnamed> <seen_to.past> <him><end> *2
      - <once> <subject> <errand.past>, <clause><end>
    that: [that, ""]
    errand: [<person_does>, <outing>, go to the <shop> *8, <uses> the <thing_noun> *16, <uses> a <counted> *6, stay at home *2, study all night, work hard, run, go on strike, take an umbrella]
    subject: {one_of: [man *3, woman *3, he_at_work *2, she_at_work *2, people *3]}
    object: {one_of: [one_thing]}
  many things alone *2:
    sentence:
      - <lead_in> <anyone_singular> <handles.past> <subject> <somewhere> <for_or_then> <clause> <ending> *3
      - <anyone_singular> <handles.past> <subject> and <uses.past> <him> <ending> *2
      - <subject> <thing_did.past> <for_or_then> <clause> <ending> *2
      - <subject> are <how> <any_quality> <for> <clause> <ending> *2
    anyone_singular: [I *3, he, she, <male_name>, <female_name>, the <job> *2]
    subject: {one_of: [many_things]}
    object: {one_of: [one_thing]}

  nothing is meant *4:
    sentence:
      - <lead_in> [it] <is> <weather_now> <over> <O><end> <nothing> *5
      - <lead_in> [it] <is> <weather_now> <ending> <nothing> *2
      - <lead_in> [it] <weathers> <over> <O><end> <nothing>
      - <anyone_at_all> <errand.past> <for> [it] was <falling><end> <nothing> *2
      - <lead_in> [it] <is> <how> <evident> that <any_event><end> <nothing> *10
      - <lead_in> [it] <seems> that <any_event><end> <nothing> *2
      - <lead_in> [it] <is> <how> <advisable> to <uses> <O><end> <nothing> *3
      - <lead_in> [it] <is> <time_now> <ending> <nothing>
      - "[it] <is> time to <uses> <O><end> <nothing>"
      - "[it] takes <a_while> to <uses> <O><end> <nothing>"
      - <asks> [it] <how> <any_quality> <questioned> <nothing> *3
      - <lead_in> [it] <was> <how> <any_quality> <ending> <nothing> *3
      - <lead_in> [it] <any_deed.past><end> <nothing>
      - <short> <nothing>
    short: ["[it]<end>", "<unnamed> <handles.past> [it]<end>", "<handles> [it]<end>", "what is [it] <questioned>", "<because_first> [it] was <how> <any_quality><end>"]
    asks: [was *3, is *3, isn't, wasn't, why was, why is]
    questioned: ["? *5", ""]
    weather_now: [<falling> *3, sunny, windy, foggy, cloudy, getting dark, getting late, stormy]
    falling: [raining *5, snowing *4, pouring, hailing, drizzling, raining hard, snowing heavily]
    weathers: [rained *2, snowed *2, rains, snows, started to rain, began to snow, will rain, never rains]
    over: [on *3, in *3, over, near, outside, at, by]
    evident: [clear *4, obvious *3, true *2, likely *2, possible *2, important, a pity, surprising, strange, known, certain, unlikely, a shame, lucky, said, evident, odd]
    seems: [seems *3, appears *2, turns out *2, turned out, seemed, happens, follows]
    advisable: [important *3, hard *2, easy *2, difficult *2, possible, impossible, nice, fun, necessary, better, dangerous, a good idea, safe]
    time_now: [noon, midnight, five o'clock, Monday, Friday, summer, winter, too late, time to go, half past two, my birthday]
    a_while: [an hour, time, two days, ages, a minute, patience]
    any_event: [<S> <did_not> <deed> <O> *3, <S> <deed.past> <O> *2, <O> <is> <any_quality>, <anyone_at_all> <handles_noun.past> <O>]
    deed: [cross *3, reach *2, see, find, catch, eat, fit in *2, like, hit, climb, chase, move]
    errand: [stay at home, stay in <O>, take an umbrella, go inside, cancel the trip, close the window, leave <O>]
    subject: {nouns: [<beast>, <vehicle>], quality: [tired]}
    object: {nouns: [<road>, <bridge>, <terrain>, <building>, <item>, <water>, city *3], quality: [wide]}
