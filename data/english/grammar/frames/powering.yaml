frames:
  power *4:
    passives: [power *16, run *8, start *5, light *3, supply, operate]
    handling: [power <O> with <S> *3, run <O> on <S>, start <O> with <S>]
    suffers: [run on]
    subject: {nouns: [<supply>], traits: [strong, big], too: [old *3, low *2], fault: [dead *5, flat *4, empty *3, drained *2, faulty, broken],
              merit: [fully charged *2, charged, new, fresh], fault_verb: [produce too little power, give too little current, run out]}
    object: {nouns: [<appliance>, house *2, car *2, cabin, factory, village], traits: [small], too: [power-hungry *6, demanding *3, inefficient *2],
             enough: [efficient *4, economical], fault: [blown, burnt out], fault_verb: [need too much power *2, use too much electricity, draw too much current],
             merit_verb: [need very little power]}
  charge:
    passives: [charge *16, recharge *3]
    handling: [charge <O> with <S> *3]
    subject: {nouns: [charger *5, power bank *2, cable *2, solar panel, adapter, dock, (inverter)], traits: [strong], too: [slow, cheap, small *2, loose],
              fault: [unplugged *4, faulty *2, frayed *2, broken *2, empty], merit: [plugged in *2]}
    object: {nouns: [<gadget>, battery *3, electric car], traits: [small], too: [hot *2, power-hungry, wet], fault: [already full *2, overheating, waterlogged]}
  run software *2:
    passives: [run *16, load *5, play *5, open *5, handle *3, process *3, render, display, install, stream, download, print, send]
    handling: [run <O> on <S> *3, play <O> on <S> *3, open <O> on <S>]
    mishaps: [crash on, freeze on, struggle with]
    suffers: [run on *3, load on, play on, open on]
    thwarts: [lag on]
    subject: {nouns: [computer *5, laptop *5, phone *4, tablet, console, PC, server, browser, processor, graphics card, (workstation)],
              traits: [strong], too: [old *10, slow *8, outdated *3, cheap], enough: [fast *5, modern], fault: [broken, overheating, out of memory, offline], merit: [new *2]}
    object: {nouns: [game *6, program *3, app *3, video *3, file *3, software *2, movie, website, simulation, update, image, (slideshow)], traits: [small],
             too: [demanding *8, complex *3, heavy *2, buggy *2, detailed], enough: [simple *4, lightweight *2, basic], fault: [corrupted *4, corrupt, encrypted]}
  print:
    passives: [print *16, copy]
    verbs: [print on]
    subject: {nouns: [printer *8, copier, photocopier, (plotter)], traits: [working, switched_on], fault: [out of ink *4, jammed *4, out of paper *2, offline *2],
              fault_verb: [run out of ink]}
    object: {nouns: [document *4, photo *2, page, poster, report, essay, card, (leaflet)], traits: [small, short], too: [thick *2, wide], fault: [corrupted *2, blank, locked]}
  heat a room *2:
    passives: [heat *10, warm *10, warm up *3, cool *8, cool down, air]
    handling: [heat <O> with <S>, cool <O> with <S>]
    subject: {nouns: [heater *5, radiator *2, fire *2, fan *3, stove, air conditioner *2, fireplace, furnace, boiler, (brazier)], traits: [strong, big, working, switched_on]}
    object: {nouns: [<room>, church, warehouse, gym, barn], traits: [small], too: [draughty *2, drafty *2, spacious, vast], merit: [well insulated *2, cosy]}
  light a room *2:
    passives: [light *10, light up *10, illuminate *5, brighten]
    handling: [light <O> with <S>]
    subject: {nouns: [lamp *5, candle *4, torch *3, flashlight *3, bulb *2, lantern *2, headlight, match, (floodlight)], traits: [strong, big], too: [dim *10, faint *2], enough: [bright *10],
              fault: [broken *2, dying]}
    object: {nouns: [<room>, cave *3, tunnel, street, garden, stage, path], traits: [small], too: [dark *4, deep *2, long *2, vast *2, foggy]}
  melt *2:
    passives: [melt *16, thaw *3, soften, dissolve]
    suffers: [melt in *5, dissolve in *3, melt on, thaw in, melt under, soften in]
    handling: [melt <O> in <S>, dissolve <O> in <S>]
    overly: [too]
    S: [the <subject>]
    subject: {nouns: [sun *5, pan *2, fire *2, oven, flame, tea *2, coffee, water *2, stove, heater, furnace, (crucible)], too: [<cold_words>, weak *4, low], enough: [hot *14, warm *4, strong *3, intense],
              merit: [boiling, blazing, scorching]}
    object: {nouns: [ice *4, butter *3, snow *2, chocolate *3, snowman *2, ice cream *2, sugar *2, wax, cheese, candle, ice cube, metal, (sherbet)], traits: [soft, small], too: [coarse], enough: [fine, delicate],
             fault: [frozen solid, heat-resistant]}
  burn *2:
    passives: [burn *12, light *10, ignite *3, scorch *3, singe]
    verbs: [set fire to *3]
    suffers: [burn in *2, burn on]
    handling: [light <O> with <S> *3]
    overly: [too]
    subject: {nouns: [match *4, fire *3, lighter *2, flame *2, spark *2, iron *2, oven, toaster, (firebrand)], traits: [big], too: [weak *5, cool, feeble], enough: [hot *10, strong *2, fierce, intense],
              fault: [empty, spent]}
    object: {nouns: [wood *4, log *3, paper *2, candle *2, shirt, toast, grass, coal, straw, forest, cake, (brushwood)], too: [wet *8, damp *6, thick *3, green, soggy], enough: [dry *8, thin *4, flammable *2, delicate *2],
             fault: [soaked, fireproof *2]}
  put out:
    passives: [put out *12, extinguish *5, stop, control, blow out, douse]
    handling: [put out <O> with <S> *3]
    O: [<natural_O>]
    subject: {nouns: [extinguisher *3, hose *2, rain *2, bucket, sprinkler, fire engine, water, blanket, (drizzle)], traits: [big], too: [weak *4, light *2], enough: [powerful *3, heavy *2], fault: [empty *4, broken]}
    object: {nouns: [fire *8, blaze *2, flame *2, campfire, wildfire, (inferno)], traits: [small], too: [intense *3, fierce *2, hot *3, widespread], fault: [out of control]}
  chill:
    passives: [freeze *8, chill *5, cool *5, preserve]
    suffers: [freeze in *3, stay cold in, set in, stay fresh in, cool down in]
    subject: {nouns: [freezer *5, fridge *5, cooler, refrigerator, (chiller)], traits: [working, switched_on], too: [warm *4, weak *2, full], enough: [cold *6, powerful], fault: [open]}
    object: {nouns: [<drink>, meat, jelly, ice cream, yogurt], traits: [small], too: [hot *5, salty *2], fault: [boiling]}
  inflate:
    passives: [inflate *10, blow up *3, pump up *3, drain *3, empty]
    handling: [inflate <O> with <S>]
    subject: {nouns: [pump *8, compressor, (inflator)], traits: [strong, big, working], fault: [clogged]}
    object: {nouns: [tyre *2, tire *2, ball, mattress, balloon, raft, pool, (lilo)], traits: [small], too: [stiff], fault: [punctured *4, torn *2, leaking *2], fault_verb: [have a hole]}
