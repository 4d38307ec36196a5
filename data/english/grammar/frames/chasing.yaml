frames:
  catch prey *8:
    passives: [catch *20, hunt *3, grab, kill, chase down, capture, trap, snatch, get]
    verbs: [catch up with *3, keep up with, pounce on, catch up to]
    thwarts: [escape from *4, get away from *3, escape *3, run away from, evade, outwit]
    overly: [too]
    alive: [""]
    subject: {nouns: [<hunter>], traits: [fast, awake], too: [clumsy *3, fat *2, weak],
              enough: [hungry *3, stealthy, patient], merit: [starving]}
    object: {nouns: [<prey>, fly, butterfly], traits: [slow], too: [agile *3, nimble *2, clever *2, alert *2, smart, slippery, far away],
             enough: [careless, slow], fault: [hidden, hiding, camouflaged], merit: [cornered, trapped, distracted]}
  outrun *2:
    passives: [outrun *10, beat *5, overtake, outpace, pass]
    verbs: [run past, race past, win against, run faster than]
    mishaps: [lose to *2, fall behind]
    overly: [too]
    alive: [""]
    subject: {nouns: [<hunter>, <prey>, horse *3, tortoise, hare], traits: [fast], too: [tired *2, old, lazy, weak], enough: [fit, strong]}
    object: {nouns: [<hunter>, <prey>, horse, tortoise *2, turtle, snail], traits: [slow]}
  overtake *4:
    passives: [overtake *12, pass *8, catch *5, outrun, beat, follow]
    verbs: [catch up with *5, keep up with *5, get past, zoom past, speed past, race past, catch up to, drive past, pull ahead of]
    mishaps: [fall behind, lose, lose to]
    thwarts: [get away from *2, escape, pull away from]
    overly: [too]
    alive: [""]
    subject: {nouns: [<vehicle>, train, speedboat], traits: [fast, fuelled], too: [old], enough: [powerful]}
    object: {nouns: [<vehicle>, train, ferry], traits: [slow], too: [far ahead], merit: [parked, stopped, crawling]}
  chase the same:
    passives: [catch *3, overtake, beat, outrun]
    verbs: [keep up with]
    modifier: [""]
    subject: {nouns: [<label> car, <label> dog, <label> cat, <label> horse, <label> bus, <label> bike, <label> bird], traits: [fast]}
    object: {nouns: [<label> <same>], traits: [slow]}
  catch a ball:
    passives: [catch *12, fetch, stop, grab, chase, intercept, return]
    alive: [""]
    subject: {nouns: [<pet>, robot, seal], traits: [awake, agile], too: [slow *8, distracted *2, small *2], enough: [quick *3, alert]}
    object: {nouns: [ball *6, frisbee *3, stick, toy, car, laser dot, tennis ball, (shuttlecock)],
             too: [fast *8, high *4, far away *2, bouncy, big, slippery], enough: [low *2], fault: [going too fast], merit: [rolling slowly]}
  chase for fun *2:
    passives: [chase *12, attack *8, bite *3, follow *3, sting, hunt, scratch, peck, approach *3, stalk]
    verbs: [bark at *5, go after, run after, growl at, hiss at, play with *3, go near, charge at]
    mishaps: [ignore *2, stay away from]
    alive: [""]
    subject: {nouns: [<hunter>, goose, bee, bull, puppy], too: [tired *4, lazy *3, full *2, old, sleepy, timid, scared *2, afraid],
              enough: [hungry *6, angry *4, playful *2, aggressive *2, brave, bored *2, excited, curious *2], fault: [asleep, chained up],
              merit: [furious, starving, territorial, protective, jealous]}
    object: {nouns: [<prey>, cat, hedgehog, porcupine, skunk], too: [big *4, dangerous *2, far away *2, scary, large, prickly, spiky, fierce],
             enough: [close *2, small *2, noisy, annoying *2, tasty], fault: [poisonous, venomous], merit: [running away, trespassing, delicious]}
  flee from *2:
    verbs: [run away from *8, run from *5, hide from *8, flee from *3, back away from, fly away from, swim away from, flee]
    suffers: [scare *3, frighten *3, startle, terrify, scare off]
    overly: [too]
    alive: [""]
    subject: {nouns: [<prey>, <pet>], enough: [<afraid_words>, vulnerable], too: [brave *3, bold, curious, tired, calm],
              fault: [fearless, asleep], merit: [startled, in danger]}
    object: {nouns: [<hunter>, vacuum cleaner, tractor], enough: [scary *3, loud *3, fierce *2, aggressive *2, dangerous *2, menacing,
             frightening, noisy, angry, hungry *3], too: [friendly *2, gentle, harmless, tame], merit: [barking *2, growling, roaring, hunting]}
  fight:
    passives: [beat *5, defeat *5, overpower *3, fight off, knock down, push over, kill]
    verbs: [win against]
    mishaps: [lose to *2]
    overly: [too]
    alive: [""]
    subject: {nouns: [<hunter>, bull, team *3, army *2, robot, dragon], traits: [strong, big], too: [young, inexperienced, tired],
              enough: [skilled, fierce, good], merit: [better]}
    object: {nouns: [<wild_animal>, opponent, enemy, rival, monster, champion], traits: [weak, small], too: [tough, experienced], merit: [worse]}
  hit a target:
    passives: [hit *12, strike]
    handling: [hit <O> with <S>]
    mishaps: [miss *6, fall short of]
    subject: {nouns: [arrow *4, dart *2, ball *2, bullet, missile, spear, shot, torpedo, (harpoon)],
              too: [slow *2, crooked *2, light, wobbly, weak], enough: [accurate *2, straight *2], fault: [bent *3, badly aimed], merit: [well aimed]}
    object: {nouns: [target *6, board, goal, bullseye, can, balloon, (skittle)], traits: [big, near], fault: [moving *2]}
