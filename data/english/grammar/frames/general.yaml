# Any verb at all. What can be said of a doer is seldom said of what it deals with, so the cue decides by itself.
lists:
  dealing: [use *4, take *4, accept *2, choose *2, keep *2, want *2, try, test *2, check *2, move, open, finish *2, deliver *2, make, send, change, replace, repair, sell *2, buy *2, read *2,
            play *2, show, print, handle *2, enter *2, leave, pass, find, get, start, build, serve, store, return, order, collect, load, clean, visit, follow, recognize, register]
  bad_thing: [expensive *3, old *2, dirty *2, complicated *2, dangerous *2, risky, long *2, fragile, boring *2, ugly, damaged, rare, unusual, strange, vague, obscure, costly, plain,
              abstract, technical, unpopular, impractical, sad, violent, shocking, unlikely, faint, messy, delicate, difficult *2, unsafe, heavy *2, bulky]
  spoiled_thing: [expired *2, contaminated, missing *2, fake, illegal, ruined, incomplete, unfinished, false, sealed, out of date, out of stock, forbidden, unavailable, beyond repair,
                  infected, spoiled, stolen, worthless, not ready]
  good_thing: [cheap *3, useful *2, simple *2, easy *2, safe *2, good *2, fresh, interesting, popular *2, beautiful, attractive, clear, valuable, convenient, important *2, believable, light]

frames:
  a body and a thing *7:
    passives: [<dealing>, publish *2, believe *2, approve *2, fund, host, book, renew, stage, discuss, support, trust]
    subject:
      nouns: [<organisation>, jury *2, class *2, band *2, choir, crew, family *2, clinic, theatre, laboratory, army, audience, office, orchestra]
      too: [busy *5, poor *4, cautious *3, lazy *2, disorganized, disorganised, sceptical, skeptical, secretive, stingy, proud, stubborn, inexperienced *2, timid, tired *2, suspicious,
            divided, distracted, impatient, conservative, careless, nervous, short-staffed, greedy]
      enough: [rich *3, desperate *2, eager, ambitious, curious, generous *2, experienced, wealthy, confident, organized, patient, trusting]
      fault: [closed *4, broke *3, bankrupt *3, understaffed *2, on strike *2, short of money *2, in debt, on holiday, behind schedule, unprepared, overworked, closing down]
      merit: [well funded *2, expanding *2, well prepared, in a hurry, thriving]
    object: {nouns: [<business>, <item>, <building>, hall, vaccine, sample, song, (manifesto)], too: [<bad_thing>], enough: [<good_thing>], fault: [<spoiled_thing>]}
  a machine and a thing *7:
    passives: [<dealing>, reach, process, measure, wash, sort, lift, scan, record]
    subject:
      nouns: [machine *6, robot *4, printer *2, scanner, computer *2, drone *2, rover, sensor, monitor, pump, truck *2, van, taxi, train, ship, helicopter, crane, dishwasher, camera, engine, (harvester)]
      too: [slow *4, weak *3, unreliable *2, primitive, rusty, inaccurate, clumsy, underpowered, low on power *2, low on fuel *2, worn]
      enough: [powerful *4, fast *2, advanced *2, sophisticated, accurate, reliable, modern, smart]
      fault: [broken *5, faulty *3, jammed *3, unplugged *2, disconnected *2, switched off *2, offline, out of order *2, grounded, out of fuel *2, overheating, malfunctioning *2, out of service,
              being repaired, recharging, running late, stuck in traffic]
      merit: [working *2, fully charged, programmed to *2, well maintained, switched on]
    object: {nouns: [<item>, <load>, <food>, file *3, parcel *3, sample, document *2, (consignment)], too: [<bad_thing>], enough: [<good_thing>], fault: [<spoiled_thing>]}
  an animal and a thing *6:
    passives: [take *3, use *2, want *2, touch *2, try, enter *2, leave *2, follow *2, find *2, fetch, carry, approach *2, choose, notice, finish, move, like *2, visit, circle, explore, pick up]
    alive: [""]
    subject:
      nouns: [<creature>, <insect>]
      too: [<weary_words>, <afraid_words>, stubborn *6, confused *3, distracted *3, young *3, weak *3, excited *2, grumpy, dizzy, restless, upset, impatient, full *2]
      enough: [curious *4, hungry *4, brave *3, clever *2, thirsty, bold, eager, determined, playful]
      fault: [asleep *3, injured *3, sulking, lame, blind, hibernating, lost, limping]
      merit: [well trained *2, starving *2, bored *2]
    object:
      nouns: [<item>, <den>, <container>, <food>, path *3, trail, nest *2]
      too: [dirty *3, wet *3, dangerous *2, smelly *2, hot *3, far away *2, dark *2, noisy *2, slippery *2, sharp, hard *2, prickly, sticky, heavy *3, strange, narrow *2, high *2]
      enough: [shiny *2, soft *2, warm *2, safe *2, close *2, tasty *2, bright, comfortable, interesting, light]
      fault: [locked *2, closed, hidden *2, rotten, tied shut, out of reach, on fire, flooded]
