frames:
  eat *8:
    passives: [eat *28, finish *3, touch, gobble up, devour, nibble, steal, want, like, lick, taste, try, enjoy]
    verbs: [gobble, munch, feed on, beg for]
    handling: [feed <O> to <S>, get <S> to eat <O>, give <O> to <S>]
    mishaps: [refuse *2, ignore, spit out, reject]
    alive: [""]
    subject: {nouns: [<creature>, caterpillar, fish], traits: [hungry], too: [sick *4, tired *3, ill *2, sleepy, scared, nervous, old],
              fault: [asleep, unwell]}
    object: {nouns: [<food>, <feed>], traits: [tasty], too: [hard *3, tough *2, big *2], enough: [soft, tender]}
  eat prey *2:
    passives: [eat *16, swallow *5, devour, gobble up]
    alive: [""]
    subject: {nouns: [<hunter>, frog, spider, bird, whale], traits: [hungry, big], too: [sick, tired]}
    object: {nouns: [<prey>, <insect>, <sea_animal>], traits: [small], too: [fast *2, quick, spiky, bony], enough: [slow *3, tasty *3, juicy, plump],
             fault: [poisonous *3, toxic, rotten], merit: [delicious *2, trapped]}
  drink *2:
    passives: [drink *20, lap up, finish, sip, touch, lick up]
    verbs: [drink from]
    alive: [""]
    subject: {nouns: [<beast>, bird, baby], too: [full *4, sick *3, tired *2, scared, sleepy], enough: [thirsty *12, hungry *2], fault: [asleep],
              merit: [dehydrated, parched]}
    object: {nouns: [<drink>, water *4, milk *4], too: [hot *6, cold *3, dirty *4, sour *4, salty *2, bitter, muddy, warm],
             enough: [fresh *4, clean *3, cool *2, sweet, tasty], fault: [spoiled *2, frozen *2, polluted, stale, boiling], merit: [delicious, refreshing],
             fault_verb: [smell bad, go sour]}
  chew *2:
    passives: [chew *8, bite *3, crack *8, swallow *5, crunch, digest, peel]
    verbs: [chew through *3, bite through, gnaw through, bite into, crack open, peck through]
    alive: [""]
    subject: {nouns: [<pet>, squirrel *2, beaver *2, parrot, rat, mouse, monkey, crow, snake, baby], traits: [strong, big],
              too: [young *3, old *3, tired], enough: [determined, hungry], fault: [toothless *2], fault_verb: [have no teeth],
              merit_verb: [have sharp teeth]}
    object: {nouns: [bone *4, nut *4, walnut, coconut, shell, rope, egg, biscuit, carrot, tree, cable, steak, (pecan)],
             traits: [soft, small], too: [chewy, dry], enough: [brittle], fault: [frozen]}
  visit a flower:
    verbs: [land on *3, visit *3, fly to *3, fly towards, circle, swarm around]
    alive: [""]
    subject: {nouns: [bee *4, butterfly *2, moth, fly, wasp, hummingbird, (bumblebee)], too: [tired *2, full *2],
              enough: [hungry *5, thirsty, curious]}
    object: {nouns: [flower *5, rose, blossom, tulip, lamp, daisy, jam, (peony)], enough: [sweet *3, bright *3, fragrant *2, colourful, colorful],
             too: [dry, dull, far away], fault: [wilted *2, closed, dead, fake], merit: [blooming, full of nectar], merit_verb: [smell sweet]}
  cook *2:
    passives: [cook *8, bake *5, heat *5, boil *3, warm up *3, roast, toast, heat up, defrost, fry, brown]
    handling: [cook <O> in <S> *3, bake <O> in <S>, heat <O> in <S>, use <S> to cook <O>, warm <O> on <S>]
    suffers: [cook in *2, bake in, warm up in, heat up in, boil on, warm up on, cook on, rise in]
    subject: {nouns: [oven *5, stove *3, microwave *3, grill, pan *2, toaster, kettle, fire, barbecue, burner, (tandoor)],
              traits: [working, switched_on], too: [weak *3, cool, cold *2, small *3, low], enough: [hot *8, powerful *2], merit: [preheated]}
    object: {nouns: [turkey *2, chicken *2, soup *2, cake *2, pizza, bread, steak, water, potato, roast, pie, rice, pasta, (casserole)],
             traits: [small], too: [thick *4], enough: [thin *3], fault: [frozen *6], merit: [thawed, sliced]}
