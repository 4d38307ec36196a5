# People. Where both could be "he" or both "she", the cue decides. Each entry of `somebody` is one noun three ways, and the
# forms he, she and they pick one. A job has no gender, so it is written once.
lists:
  somebody:
    [John / Mary / the students *6, Tom / Anna / the children *5, Paul / Sarah / the workers *4, Bob / Alice / the neighbours *5, Peter / Emma / the players *3,
     Jack / Lucy / the kids *3, David / Lisa / the parents *3, James / Jane / the teachers *3, Mike / Kate / the visitors *2, Mark / Susan / the police *3,
     Ben / Maria / the tourists *2, Bill / Joan / the villagers *2, George / Laura / the guests *2, Ahmed / Priya / the volunteers, Omar / Sofia / the fans,
     Daniel / Emily / the customers *2, Adam / Julia / the soldiers, Frank / Grace / the farmers, Jim / Sue / the twins, Harry / Olivia / the owners,
     Carlos / Nina / the residents, Leo / Mia / the pupils, Joe / Amy / the locals, Eric / Rachel / the scientists, Luke / Helen / the engineers,
     the man / the woman / the people *6, the boy / the girl / the teenagers *5, the king / the queen / the rulers, the old man / the old woman / the elders,
     my brother / my sister / my cousins *2, my father / my mother / my parents *2, the father / the mother / the adults, the son / the daughter / the youngsters,
     my uncle / my aunt / my relatives, Grandpa / Grandma / my grandparents, <job>]
  job: [doctor *3, nurse *3, teacher *3, student *3, manager *2, engineer *2, lawyer *2, secretary *2, mechanic *2, chef, driver, farmer, pilot, scientist, cleaner,
        programmer, developer, designer, writer, artist, professor, assistant, receptionist, plumber, carpenter, librarian, accountant, hairdresser, officer, cashier,
        builder, baker, singer, dancer, soldier, surgeon, clerk, coach, customer, neighbour, friend, colleague, boss, child]
  male_name: [John *6, Tom *5, Bob *4, Paul *3, Peter *3, Jack *3, David *3, James *3, Mike *2, Mark *2, Ben *2, Bill *2, George *2, Daniel *2, Adam, Frank, Jim, Harry, Joe,
              Eric, Luke, Leo, Ahmed, Omar, Carlos, Ali, Michael, Robert, William, Thomas, Henry, Oliver, Liam, Noah, Jacob, Ethan, Ryan, Kevin, Brian, Steve, Andrew,
              Matthew, Richard, Edward, Charles, Joseph, Simon, Martin, Tim, Fred, Max, Dan, Nick, Tony, Victor, Ivan, Raj, Pablo, Pedro, Juan, Hassan, Hugo, Oscar,
              Jerry, Jake, Josh, Patrick, Arthur, Samuel, Marco, Felix, Dad, Grandpa]
  female_name: [Mary *6, Anna *5, Alice *4, Sarah *3, Emma *3, Lucy *3, Lisa *3, Jane *3, Kate *2, Susan *2, Maria *2, Joan *2, Laura *2, Emily *2, Julia, Grace, Sue, Olivia,
                Amy, Rachel, Helen, Mia, Priya, Sofia, Nina, Sara, Sophie, Hannah, Jessica, Jennifer, Linda, Karen, Nancy, Elizabeth, Rebecca, Claire, Clara, Chloe, Ella,
                Eva, Lily, Molly, Sally, Ann, Anne, Carol, Diana, Elena, Fatima, Aisha, Mei, Rosa, Carmen, Zoe, Ruth, Tina, Monica, Victoria, Natalie, Megan, Beth,
                Jill, Wendy, Alison, Isabel, Charlotte, Nora, Mum, Mom, Grandma]
  male_noun: [man *8, boy *8, king *2, prince, gentleman, father *2, son, husband, groom, waiter, actor, policeman, businessman, monk, guy, schoolboy, grandfather, brother]
  female_noun: [woman *8, girl *8, queen *2, princess, lady, mother *2, daughter, wife, bride, waitress, actress, policewoman, businesswoman, nun, widow, schoolgirl, grandmother, sister]
  male_kin: [brother *3, father *3, son *2, uncle *2, grandfather, husband, nephew, dad, boyfriend, grandson]
  female_kin: [sister *3, mother *3, daughter *2, aunt *2, grandmother, wife, niece, mum, girlfriend, granddaughter]
  crowd: [students *4, children *5, people *3, workers *3, parents *2, kids *2, players *2, teachers *2, boys *2, girls *2, men *2, women *2, police *2, friends *2, tourists,
          guests, customers, neighbours, farmers, doctors, scientists, researchers, engineers, fans, soldiers, visitors, passengers, twins, villagers, <job.plural> *10]
  personal: ["*24", young *2, old *2, little, tall, new, kind, tired, friendly, famous]
  my: [my *5, the *2, our, your]

  person_quality: [tired *5, hungry *3, late *3, busy *3, happy *3, sick *2, bored *2, angry *2, nervous *2, excited *2, worried *2, thirsty, curious, sad, careful, lazy, ill,
                   scared, lonely, proud, cold, early, upset, ready, poor, rich, clever, polite]
  person_state: [in a hurry *2, on holiday, at home, running late, leaving, moving house, alone, asleep, working, waiting, studying, feeling unwell, out of time, new there]
  person_why: [need help *2, want to *2, have time, have no time *2, need money *2, want a change, feel sick *2, feel tired, have a headache, have a cold, have an exam, have a meeting,
               need milk, like the idea, know the way, forget *2, miss the bus, have finished *2, have promised to, want to learn *2, love music, expect rain, "can't sleep",
               "don't know", have nothing to do, work late, live nearby, need a break, want to help, think so, have orders to, have no choice, have studied hard]
  person_does: [smile *3, leave *3, go home *3, laugh *2, sit down *2, fall asleep *2, cry, wave, sing, say goodbye, pass the exam, get tired, start work, walk away, come back,
                say nothing, buy some bread, have lunch, take a break, cross the street, call a taxi, open the door, make tea, go to bed, feel better, arrive, agree, win, complain]
  person_did: [<general_deed.past> *4, had <general_deed.done> *2, was <treated.done> *2, was <how> <person_quality> *4, was <person_state> *2, <person_why.past> *5, <person_does.past> *5, is <person_quality>, <person_why.s>, would <person_does>]
  people_did: [<general_deed.past> *4, had <general_deed.done> *2, were <treated.done> *2, were <how> <person_quality> *4, were <person_state> *2, <person_why.past> *5, <person_does.past> *5, are <person_quality>, <person_why>, would <person_does>]
  treated: [invite, ask, tell, pay, hurt, injure, choose, hire, fire, rob, arrest, help, warn, surprise, delay, promote, praise, punish, call, see]
  belonging: [book *2, bag *2, car *2, phone *2, keys *2, coat, hat, homework *2, house, office, name, hand, room, job, dog, friend *2, mother, family, work, idea, plan, lunch,
              bike, umbrella, money, glasses, seat, birthday, advice, help, notes, desk, wallet, ticket, garden, shoes, hair, eyes, voice]

  thing_noun: [<item>, <vehicle>, <container>, <furniture>, <gadget>, <pet>, <food>, <building>, door *3, window *2, letter *2, tree *2, bird *2, horse *2, company *3, team, report]
  counted: [book *3, box *3, car *3, key *3, apple *3, dog *3, cat *2, bird *2, flower *2, shoe *3, plate *2, cup *2, chair *2, bag *2, toy *2, letter *2, page *2, tool *2, tree *2, window *2,
            egg *2, cookie *2, bottle, ball, coin, photo, file, horse, cow, truck, bike, boat, lamp, shirt, sock, glass, ticket, paper, pen, stone, brick, leaf, seed, wheel, battery,
            computer, machine, house, door, table, shelf, basket, plant, duck, bee, ant, mouse, sandwich, cake, grape, note, card, picture, candle, curtain, rule, question, word]
  thing_state: [dirty *2, wet *2, old *2, broken *2, heavy *2, new, missing, damaged, in the way, ready, cheap, expensive, small, big, noisy, late, gone, useless, beautiful, moving, stuck, empty]
  thing_did: [fall *2, break *2, move *2, stop, disappear, fall over, arrive, get wet, look nice, need cleaning, make a noise, cost too much, roll away, shake, reach the corner, smell bad]

  agreeing:
    - <lead_in> <between> <for_or_then> <clause> <ending> *12
    - <between> <so> <unnamed> <seen_to.past> <him> <ending> *3
    - <between> <for_or_then> <his> <belonging> <part_did><end> *2
    - <between> <with_own> <his> <belonging> <ending> *3
    - <reported> <clause> <ending> *2
  with_person:
    - <subject> <person_verb.past> <object> <about>
    - <subject> <person_verb.past> <object> <rest> *8
    - <subject> <hands.past> <object> <a_present> *2
    - <subject> <hands.past> <a_present> to <object>
    - <subject> <outing.past> with <object> *2
    - <subject> and <object> <outing.past>
  about: [for lunch, at chess, about the trip, to the station, with the boxes, in hospital, for the party, to find the keys, after the game]
  swapped_people: [<object> <person_verb.past> <subject> <rest> *4, <object> <hands.past> <subject> <a_present>]
  with_thing: [<subject> <uses.past> <object> <rest>]
  swapped_things: [<object> <affects.past> <subject>]
  person_verb: [meet *3, call *3, cook for, play with, drive, see *2, help *3, thank *2, visit *2, ask *2, tell *2, invite *2, follow, hug, greet, hire, teach, pay, join, marry, love, like, miss, warn, beat, interview,
                talk to *2, wave at, smile at, wait for *2, write to, look at, sit next to, speak to, argue with, listen to, dance with, work with, apologize to, run into, shout at]
  hands: [give *5, lend *2, send *2, show *2, bring, hand, offer, sell]
  a_present: [a book *3, a gift *2, a letter, the keys, some flowers, a photo, the money, a cake, the report, a ticket]
  outing: [go to the park, go shopping, have dinner, play tennis, walk home, travel, study, go to school, work, share a taxi, go out, walk the dog]
  uses: [buy *3, take *2, find *2, see *2, drop *2, carry *2, move, wash, clean, fix, sell, open, leave *2, lose, bring, check, use, like, want, paint, push, watch, feed, park, read,
         look at, look for, play with, wait for, sit by]
  affects: [hit *2, surprise, follow, pass, wake, scare, help, block, belong to *2, fall on, please, annoy]
  thing_verb: [hit *2, pass *2, follow, block, cover, hold *2, carry, hide, damage, touch, replace, chase, fall on, fall from, stand near, lie on *2, sit in *2, stand next to, come with]
  unnamed: [I *4, we *3, someone, everyone, nobody, you]
  seen_to: [see *2, watch, follow, find, help, move, stop, take, leave, like, photograph, ignore, call, bring, notice, look at, wait for, check]
  with_own: [and took *2, and found, and saw, and lost, and forgot, and borrowed, about *2, because of *2, with *2, in, at, outside, near, for, to get, to find, despite, and held]

traits:
  man:
    nouns: [<male_name>, the <personal> <male_noun> *45, <my> <male_kin> *20]
    clause: ["[he] <person_did>"]
    him: ["[him]"]
    his: ["[his]"]
  woman:
    nouns: [<female_name>, the <personal> <female_noun> *45, <my> <female_kin> *20]
    clause: ["[she] <person_did>"]
    him: ["[her]"]
    his: ["[her]"]
  he_at_work: {nouns: [the <personal> <job>], clause: ["[he] <person_did>"], him: ["[him]"], his: ["[his]"]}
  she_at_work: {nouns: [the <personal> <job>], clause: ["[she] <person_did>"], him: ["[her]"], his: ["[her]"]}
  people: {nouns: [<the_many> <personal> <crowd> *8, <personal> <crowd>], clause: ["[they] <people_did>"], him: ["[them]"], his: ["[their]"]}
  one_thing:
    nouns: [the <modifier> <thing_noun>, the <modifier> <counted>]
    clause: ["[it] was <thing_state> *3", "[it] <thing_did.past> *3", "[it] was <handled.done>", "[it] <general_deed.past>", "[it] <gives_way.past>"]
    him: ["[it]"]
    his: ["[its]"]
  many_things:
    nouns: [<the_many> <modifier> <counted.plural> *8, <counted.plural>]
    clause: ["[they] were <thing_state> *3", "[they] <thing_did.past> *3", "[they] were <handled.done>", "[they] <general_deed.past>", "[they] <gives_way.past>"]
    him: ["[them]"]
    his: ["[their]"]
  anybody:   # the role that a sentence with one noun leaves out
    nouns: [<job>]
    quality: [<person_quality>]
    state: [<person_state>]
    why: [<person_why>]
    does: [<person_does>]
    done_to: [thank *3, pay *3, praise *2, help *2, invite, warn, tell, ask, reward, dismiss]
    part: [hands *2, parents *2, friends *2, boss *2, families, work *2, feet, jobs, patience, children, teacher, eyes, lives]

frames:
  help *5:
    sentence: [<human_story>]
    passives: [help *6, comfort *2, teach *2, tutor, feed, rescue *2, support, carry, visit *2, advise, encourage, protect, drive]
    verbs: [look after *2, cook for, lend money to *2, give a book to *2, explain the problem to *2, send money to, give a lift to, read to, pay for]
    gives: [give *6, lend *5, offer *2, bring *2, buy *2, send, hand, show]
    gift: [a book *3, some money *3, a pen *2, a coat, an umbrella, a ride, the notes, a sandwich, some water, a hand, a bike, a ticket, the keys]
    subject:
      nouns: [<somebody>]
      quality: [kind *5, generous *5, helpful *2, rich *2, experienced *2, patient, caring, strong, worried]
      state: [free *2, an expert *2, a good friend *2, happy to help, good at maths, nearby]
      why: [want to help *4, have a spare *4, have plenty *3, know the answer *3, feel sorry *3, have time *2, have finished early *2, care *2, have two, "don't need one any more *2",
            have more than enough, understand the topic, have promised to, like helping, owe a favour]
      does: [feel good *2, ask for nothing *2, refuse any payment, feel proud]
      done_to: [thank *5, praise *3, reward *2, admire]
      owned: [heart was kind, own work was done *2, schedule was free, wallet was full, shift had ended]
    object:
      nouns: [<somebody>]
      quality: [poor *3, sad *3, sick *3, hungry *3, upset *3, confused *3, cold *2, ill *2, weak, lonely *2, tired *2, thirsty, scared]
      state: [struggling *4, broke *3, lost *2, crying *3, injured *2, in trouble *3, stuck *2, hurt, new, failing, drowning, in need]
      why: [need help *5, need one *3, have none *3, have no money *3, ask *2, ask for help *2, have forgotten one *2, "don't have one *3", "don't understand *3", have fallen *2,
            have lost everything, have missed the class, look cold, "can't manage *2", have a fever, want to read]
      does: [say thank you *4, feel better *3, recover *2, pass the test *2, pay the money back *2, stop crying, accept gladly]
      done_to: [pity, discharge]
      owned: [car had broken down *2, wallet was empty *2, leg was broken *2, phone was dead *2, grades were poor, bag was heavy, dog had died]
  thank *4:
    sentence: [<human_story>]
    passives: [thank *10, praise *4, reward *3, congratulate *3, admire *3, hire *3, promote *3, pay *3, trust *2, envy *3, respect, tip, choose, hug, applaud, recommend]
    verbs: [look up to, vote for, be proud of, be grateful to, be jealous of]
    gives: [give *3, award, send]
    gift: [a prize *2, a medal, a raise *2, a bonus, flowers, top marks, a thank-you note]
    subject:
      nouns: [<somebody>]
      quality: [grateful *8, impressed *5, pleased *3, thankful *2, proud *2, satisfied *2, jealous *2, delighted, relieved]
      state: [touched, short of staff *2, in a good mood]
      why: [have received help *4, appreciate the help *4, have been helped *2, like the work *3, love the gift *2, need an assistant *2, feel grateful *2, have lost *2, value loyalty,
            have got a present, owe so much, want to be polite, have enjoyed the meal]
      owned: [problem was solved *2, life had been saved, expectations were met, own attempt had failed]
    object:
      nouns: [<somebody>]
      quality: [helpful *6, talented *4, kind *4, brave *3, skilled *2, loyal *2, honest *3, successful *3, reliable *2, generous *2, brilliant, clever, smart, hardworking *2]
      state: [the best *3, qualified *2, the winner *2, always right]
      why: [have helped *6, have won *5, have given help *2, work hard *4, have done well *3, do a good job *3, have passed *2, have saved the day, give good advice *2, deserve a reward,
            have fixed the car, have found the keys, get top marks *2, tell the truth, have cooked dinner, have experience]
      owned: [work was excellent *4, advice was useful *2, essay was the best *2, results were good *2, help had mattered, house was bigger]
  blame *5:
    sentence: [<human_story>]
    passives: [scold *5, punish *4, fire *4, blame *3, criticize *3, arrest *3, sue *2, warn *2, report *2, avoid *2, hate *2, fine, stop, dislike, resent, distrust, fear, forgive *2]
    verbs: [shout at *3, yell at *3, be angry with *3, complain about *2, "don't trust *2", be annoyed with, walk out on]
    gives: [refuse *4, deny *3]
    gift: [a permit *5, a licence, entry, a loan, a visa, permission]
    subject:
      nouns: [<somebody>, councillor *4, councilman *4, official *3, judge *2]
      quality: [angry *8, furious *4, annoyed *3, upset *3, disappointed *3, strict *3, frustrated *2, suspicious *2, impatient, afraid, merciful]
      state: [fed up *3, in a bad mood *2, in charge, offended *2]
      why: [fear violence *5, fear trouble *2, have had enough *3, lose patience *2, feel betrayed *2, have been cheated *2, want order, hate lies, have seen everything,
            have proof *2, suspect fraud, expect better, have been kept waiting, worry about safety]
      does: [regret the words, calm down *2, feel guilty later, storm off]
      owned: [patience had run out *3, window was broken, money was missing *2, trust was gone, temper was short]
    object:
      nouns: [<somebody>, demonstrator *6, protester *4, thief *2, suspect *2]
      quality: [late *6, rude *5, lazy *4, careless *4, dishonest *3, noisy *2, naughty *2, guilty *2, drunk *2, violent *2, cruel, selfish, unreliable]
      state: [cheating *2, speeding *2, stealing *2, lying *2, always late, at fault]
      why: [advocate violence *5, have lied *5, have cheated *3, break the rules *3, have stolen money *3, make a mistake *3, have broken the window *2, arrive late *2, forget the homework *2,
            keep talking, miss the deadline *2, cause trouble *2, threaten to riot, "don't listen", have made a mess, plan a riot]
      does: [apologize *4, burst into tears *2, promise to improve *2, deny everything, go to prison, look ashamed]
      owned: [work was sloppy *3, homework was late *2, story was false, room was a mess *2, behaviour was bad *2, music was loud]
  wrong someone *3:
    sentence: [<human_story>]
    passives: [bully *4, hit *2, cheat *2, insult *3, push *2, rob *2, tease *2, trick, hurt, betray, attack, interrupt, kick]
    verbs: [apologize to *6, apologise to *2, lie to *2, say sorry to *2, steal from, laugh at, bump into, confess to]
    subject:
      nouns: [<somebody>]
      quality: [sorry *4, cruel *2, mean *2, ashamed *3, rude *3, wrong *3, greedy, jealous, careless, late *2]
      state: [a bully, at fault *2, showing off, not looking]
      why: [feel guilty *4, have been rude *3, have made a mistake *3, have broken the vase *2, have forgotten the date, want attention, regret the remark, have lied]
      does: [get into trouble *3, get expelled, get arrested *2, run off, regret that]
      done_to: [punish *6, scold *3, arrest *3, fine *2, suspend *2, expel, blame]
    object:
      nouns: [<somebody>]
      quality: [upset *4, small *2, weak *2, gullible *2, shy, angry *2, different]
      state: [offended *4, hurt *4, crying *2, an easy target *2, in the way]
      why: [have been insulted *2, have been waiting *2, deserve an apology *2, look upset *2, wear glasses, trust everyone, feel hurt *2]
      does: [cry *4, fall over *2, call the police *2, burst into tears *2, accept the apology, get a bruise]
      done_to: [comfort *6, rescue *4, protect *3, defend *2, compensate *2, console, help]
  ask *4:
    sentence: [<human_story>]
    passives: [call *5, phone *2, ask *3, consult *3, question, email, text, interview, approach]
    verbs: [borrow money from *3, borrow a pen from *2, try to call *3, turn to, write to, learn from, copy from, get advice from, buy a car from, wait for *2, look for]
    gives: [ask *6, beg]
    gift: [for help *4, a question *4, for advice *3, for money *2, for directions *2, the time, for a lift]
    subject:
      nouns: [<somebody>]
      quality: [curious *4, confused *4, worried *3, lonely *2, desperate *2, unsure *2, poor, bored]
      state: [lost *3, broke *3, stuck *3, not successful *3, in trouble *2, new in town, early]
      why: [need help *5, need advice *3, want to know *4, have a question *3, "don't know *3", "don't understand *2", have no money *2, have none *2, want to talk *2, need a favour,
            have forgotten, have news, have lost the map]
      does: [get no answer *4, leave a message *3, repeat the question *3, hang up *2, get the engaged tone, give up, take notes]
      owned: [car had broken down *2, own pen was lost, battery was dead *2, wallet was empty *2, computer had crashed]
    object:
      nouns: [<somebody>]
      quality: [wise *3, knowledgeable *3, experienced *3, rich *3, busy *2, clever *2, late *2]
      state: [an expert *4, not available *4, unavailable *2, away *2, out, a local, in charge, asleep]
      why: [know the answer *5, know the way *2, have a spare *3, have plenty *2, know everything, have the keys, have seen the accident, live there, speak French]
      does: [fail to answer *4, answer *3, refuse to answer *3, reply *2, explain everything *2, say no *2, agree to help *2, pick up, ignore the message]
      owned: [advice was good *2, phone was off *2, knowledge was wide, notes were better, line was busy]
  outdo *3:
    sentence: [<human_story>]
    passives: [beat *6, defeat *2, outrun *2, overtake *2, catch *2, lift *2, outplay]
    verbs: [win against *2, finish before, run faster than, arrive before *2, score more than]
    subject:
      nouns: [<somebody>]
      quality: [fast *4, strong *4, skilled *2, fit *2, lucky *2, talented, quick]
      state: [faster *3, stronger *3, better *3, in good form, well prepared]
      why: [have trained harder *3, practise every day *2, play well *3, take a shortcut *2, have more experience, start early]
      does: [celebrate *3, win the cup *2, get the medal *2, cheer]
      done_to: [congratulate *4, applaud *2, crown]
    object:
      nouns: [<somebody>]
      quality: [slow *5, tired *3, weak *2, light *2, unfit, unlucky, nervous]
      state: [slower *3, injured *3, out of practice *2, distracted *2, coming from far away *2]
      why: [play badly *3, make a mistake *3, have not trained *2, trip *2, have a bad knee, start late, get stuck in traffic]
      does: [sulk *2, demand a rematch *2, come second *2, admit defeat]
      done_to: [console *4, comfort *2, pity]
  fall short *3:
    sentence: [<human_story>]
    verbs: ["can't lift *6", "can't carry *3", "can't catch *3", "can't beat *2", "can't keep up with *2", lose to *3, "can't move", "can't see past *2", fail to catch]
    subject:
      nouns: [<somebody>]
      quality: [weak *8, slow *5, tired *4, short *3, old *2, small *2, unfit, frail]
      state: [injured *2, out of breath *2, exhausted *2, out of shape]
      why: [have a bad back *3, lack strength *2, have not trained *2, play badly]
      owned: [back hurt *3, arms were weak *2, legs were tired *2]
    object:
      nouns: [<somebody>]
      quality: [heavy *8, fast *5, tall *3, big *3, quick *2, good *2, strong *2]
      state: [far ahead *2, faster *2, a champion, wriggling]
      why: [weigh too much *3, have a head start *2, run so fast *2, play so well]
      owned: [lead was huge *2, weight was too much, serve was strong]
  serve *4:
    sentence: [<human_story>]
    passives: [examine *3, treat *3, see *2, serve *2, advise *2, test, visit, call, question, greet, check]
    verbs: [talk to *2, speak to, meet with, attend to, operate on]
    gives: [tell *4, give *2]
    gift: [the news *2, the results *2, the price, some advice, the truth]
    subject:
      nouns: [doctor *6, nurse *5, teacher *4, lawyer *3, dentist *2, surgeon *2, mechanic *2, clerk, receptionist *2, pharmacist, professor *2, therapist, plumber, cashier, librarian, officer, (podiatrist)]
      quality: [concerned *3, thorough *2, qualified, professional, conscientious]
      state: [on duty *4, responsible *2, on call *2, doing the rounds, in charge *2]
      why: [have the results *3, suspect an infection *2, want to help *3, have a free slot *2, need more details *2, know the cure, have finished the job *2, have found the cause *2, work there]
      does: [write a prescription *3, make a diagnosis *2, send a bill *2, take notes *2, order a test *2, file a report, recommend rest]
      owned: [shift had begun *2, job required that, diagnosis was ready *2, schedule was free]
    object:
      nouns: [patient *12, client *5, customer *5, student *5, visitor *2, child *2, pupil *2, passenger, guest, prisoner, witness, tenant, (outpatient)]
      quality: [sick *5, ill *4, anxious *3, unwell *2, dizzy, confused *2, pale]
      state: [in pain *5, injured *3, bleeding *2, coughing *2, waiting *2, next in line *2, failing]
      why: [have a fever *4, need help *3, have an appointment *3, feel sick *3, have complained *2, have a rash, need surgery *2, have asked *2, have a broken arm, have failed the test]
      does: [recover *4, feel better *4, pay the bill *3, go home *2, faint, get well *2, say thank you]
      owned: [leg was broken *2, fever was high *2, symptoms were bad *2, case was urgent, grades had dropped]

  # Here the pronoun itself is the cue.
  gender or number *20:
    sentence: [<agreeing>]
    between: [<with_person>]
    reported: [<subject> told <object> that *3, <subject> told <object>, <subject> asked <object> if, <subject> said to <object> that]
    subject: {one_of: [man *4, woman *4, people]}
    object: {one_of: [man *4, woman *4, people]}
  a man and a worker *5:
    sentence: [<agreeing>]
    between: [<with_person>, <swapped_people>]
    subject: {one_of: [man *3, people]}
    object: {one_of: [she_at_work]}
  a woman and a worker *5:
    sentence: [<agreeing>]
    between: [<with_person>, <swapped_people>]
    subject: {one_of: [woman *3, people]}
    object: {one_of: [he_at_work]}
  a person and a thing *11:
    sentence: [<agreeing>]
    between: [<with_thing> *5, <swapped_things>]
    subject: {one_of: [man *2, woman *2, he_at_work, she_at_work]}
    object: {one_of: [one_thing *2, many_things]}
  people and a thing *7:
    sentence: [<agreeing>]
    between: [<with_thing> *3, <swapped_things>]
    subject: {one_of: [people]}
    object: {one_of: [one_thing]}
  one thing and many *13:
    sentence: [<agreeing>]
    belonging: [top, side, colour, size, price, weight, shape, surface, edge, place, owner, label]
    with_own: [because of *2, despite, with, and hid, and changed]
    between: [<subject> <thing_verb.past> <object>, <bystander> <putting.past> <subject> <at> <object>, <bystander> <taking.past> <subject> <off_of> <object>]
    bystander: [I *2, we, you, he, she]
    subject: {one_of: [one_thing, many_things]}
    object: {one_of: [one_thing, many_things]}
