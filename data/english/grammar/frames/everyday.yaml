# Frames in which the cue mostly tells by what it can describe: a place is crowded, food is expired.
frames:
  go to a place *4:
    verbs: [go to *3, visit *3, walk to, go out into, go outside into, stay at, stop at, play in *3, run around in, walk through, come to,
            explore *3, like *3, return to, wander into, graze in, run in, play on, walk in]
    handling: [take <S> to <O> *8, bring <S> to <O>, walk <S> in <O>, leave <S> at <O>, let <S> into <O>]
    mishaps: [leave *3, stay out of]
    alive: [""]
    subject: {nouns: [<beast>, <pet>, <bird>], traits: [awake, brave], too: [naughty, lonely, stressed, bored, grumpy, restless, thirsty],
              enough: [happy *2, well behaved], fault: [barking, homesick]}
    object: {nouns: [park *3, yard *3, garden *2, beach *2, field *2, forest, shop, barn, basement, kitchen, farm, playground, cafe, vet, (courtyard)],
             too: [crowded *4, muddy *4, noisy *3, wet *2, dark *3, windy, dirty, far away, dusty, smoky, gloomy, stuffy],
             enough: [sunny *2, peaceful *2, grassy, shady, pleasant, safe], fault: [closed *4, flooded *2, fenced off, destroyed, on fire],
             merit: [nearby *2, open]}
  take along:
    handling: [take <S> to <O> *5, take <S> on <O> *3, bring <S> to <O> *3, wear <S> to <O> *3, use <S> in <O>, use <S> at <O>, wear <S> in <O>,
               ride <S> to <O>]
    subject: {nouns: [<clothing>, bike *2, guitar, camera, laptop, stroller, umbrella, canoe],
              too: [rusty, itchy, ugly, bulky, heavy *2, valuable, shabby, wrinkled], enough: [comfortable, portable, elegant, stylish],
              fault: [torn *2, broken *3, stained *2, ripped, leaking, missing]}
    object: {nouns: [party *3, beach *2, office, wedding, concert, trip, park, school, restaurant, (gala)],
             too: [crowded *3, formal *2, far away *2, noisy, sandy, stuffy, steamy], enough: [casual, informal], fault: [cancelled *2, closed *2],
             merit: [nearby *2]}
  put into use *2:
    sentence:
      - <opener> <doer> <put> <S> <into> <O><comma> <because> it <was> <good><end> *4
      - <doer> <put> <S> <into> <O><stop> it <was> <good><end>
    doer: [<someone> *2, I *2, we]
    put: [moved *3, transferred, returned, took, brought, threw, switched]
    into: [to *3, into]
    subject: {nouns: [<item>, <plant>, <gadget>], merit: [broken *3, faulty *2, wilting, dying, in the way, wet, dirty, fragile, valuable, defective, dusty]}
    object: {nouns: [shelf, box, drawer, shop, store *2, garage, balcony, cupboard, pot, table, pantry],
             merit: [empty *3, nearby *2, roomier, bigger *2, safer, sunny, closer, spacious, cleaner, free]}
  take out of:
    sentence:
      - <opener> <doer> <took> <S> <out_of> <O><comma> <because> it <was> <good><end> *4
      - <doer> <took> <S> <out_of> <O><stop> it <was> <good><end>
    doer: [<someone> *2, I *2, we]
    took: [took *4, removed *2, moved *2, threw, pulled]
    out_of: [out of *3, from *2, "off *2"]
    subject: {nouns: [<food>, shirt, lamp, book], merit: [ready *3, done *2, burnt, burning, mouldy, expired, rotten, cooked, needed, stale]}
    object: {nouns: [oven *3, fridge *3, dryer, pan, shelf, desk, freezer, bag, (larder)],
             merit: [broken *3, full *3, overcrowded, cluttered, overflowing, wobbly, smoking, crowded]}
  wipe:
    sentence:
      - <opener> <doer> <wiped> <O> with <S><comma> <because> it <was> <good><end> *3
      - <doer> used <S> on <O><comma> <because> it <was> <good><end>
    doer: [<someone> *2, I *2, we]
    wiped: [wiped *3, washed *2, scrubbed, swept, polished, dusted, mopped, rinsed]
    subject: {nouns: [cloth *3, towel *2, sponge *2, rag, brush, mop, broom, (chamois)], merit: [clean *3, handy *2, soft *2, absorbent, nearby, useful]}
    object: {nouns: [table *3, floor *2, window, counter, plate, car, mirror, (tabletop)], merit: [dirty *4, sticky *3, dusty *2, greasy *2, filthy, stained, wet]}
  fall out:
    verbs: [fall out of *8, slip out of *5, drop out of, spill from, roll out of]
    overly: [too]
    subject: {nouns: [<trinket>, phone *3, fish, apple, soap], enough: [slippery *4, small *4, tiny, smooth, round, thin], too: [bulky]}
    object: {nouns: [pocket *3, bag *3, net *2, box, basket, hole, sack, (knapsack)], enough: [loose *2, shallow *2, big *2], too: [deep, tight],
             merit: [torn *3, ripped *2, open *3, unzipped, upside down], fault: [zipped, closed]}
  get tangled:
    mishaps: [get caught in *3, get tangled in *2, get caught on, fly into, get trapped in]
    thwarts: [snag]
    subject: {nouns: [kite *4, balloon *2, drone, ball, parachute, bird, (windsock)], too: [low *4, light, flimsy, careless], fault: [flying too low, out of control]}
    object: {nouns: [tree *4, bush, wire, net, fence, hedge, web, (briar)], too: [tall *4, dense *2, thorny, bushy, sticky], fault: [in the way]}
  accept:
    passives: [accept *8, approve *3, process, answer, publish, allow, sell, stock, play, perform]
    mishaps: [turn down, decline, deny]
    subject: {nouns: [server *2, bank *2, website, system, company, committee, store, band, council, model, classifier, filter, (secretariat)],
              too: [busy *3, cautious *2, strict *2, conservative], enough: [generous, lenient, desperate], fault: [overloaded *2, down *2, closing, undertrained, understaffed]}
    object: {nouns: [request *3, loan *2, payment, form, email, password, proposal, song, toy, image, application, plan, (requisition)],
             too: [risky *3, vague, unsafe, blurry, boring, suspicious, offensive], enough: [reasonable, popular *2, convincing],
             fault: [invalid *2, malformed, incomplete *2, spam, unsigned], merit: [valid *2, complete]}
  play with:
    verbs: [play with *8, use *5, want, chew on, cuddle, sniff]
    mishaps: [let go of, lose interest in, get bored with]
    alive: [""]
    subject: {nouns: [<pet>, hamster *2, parrot, baby, monkey], too: [<weary_words>, stressed, naughty, scared *2, grumpy], enough: [playful *3, curious *2, happy, lively],
              fault: [asleep *2, sulking]}
    object: {nouns: [toy *4, ball *3, wheel *2, rope, stick, collar, teddy, litter box, swing, (teether)],
             too: [squeaky *2, dirty *2, boring *2, smelly, rusty, tight, wet], enough: [fluffy *2, bouncy *2, shiny, fun, colourful],
             fault: [broken *4, frayed, punctured, deflated, torn]}
  roll on:
    verbs: [roll on *3, slide on *3, slide across *3, roll across, glide over, roll down, slide down, bounce on]
    subject: {nouns: [sled *2, ball *3, puck, skateboard, cart, trolley, wheel, marble, suitcase, tram, (toboggan)],
              too: [rusty *2, heavy *2, worn], enough: [round *2, light, bouncy], fault: [broken *2, deflated *2, derailed, dented], merit: [oiled, waxed, hit hard]}
    object: {nouns: [floor *3, snow *2, ice *2, gravel, grass, carpet, track, ramp, rink, sand, (cobblestone)],
             too: [rough *4, bumpy *3, sticky *2, slushy, uneven *2, soft *2], enough: [smooth *5, slippery *3, icy *2, steep, polished]}
  wear away:
    passives: [dissolve *3, corrode *3, stain *3, flood *3, soak, bleach, erode, fade, ruin]
    overly: [too]
    subject: {nouns: [acid *3, bleach, river *2, rain *2, wine, sun, dye, sea, (brine)], enough: [concentrated *2, strong *3, swollen, intense, harsh, powerful], too: [diluted *2, mild *2]}
    object: {nouns: [metal *2, shirt *2, carpet, village, pipe, field, paper, fabric, (brocade)], enough: [thin *3, delicate *2, porous, exposed, white, low-lying], too: [resistant],
             fault: [coated, waterproof *2, protected]}
  # With unknown nouns nobody could tell this from "fit on a shelf", so it has no new nouns.
  fit a body:
    verbs: [fit *6, fit on *4, go on]
    subject: {nouns: [ring *3, hat *3, shoe *3, glove *2, boot, collar *2, helmet *2, bracelet, cap, sock, sweater *2, shirt, coat, dress, lid *3, case *2, cover, sheet],
              too: [small *10, tiny *2, tight *4], enough: [roomy]}
    object: {nouns: [finger *3, foot *3, head *3, hand *2, wrist, neck, dog *2, doll, baby, statue, jar, pot, phone, mattress], too: [big *8, large *3, fat *2, huge], enough: [dainty]}
  treat in an appliance:
    sentence:
      - <opener> <doer> <put> <S> <into> <O><comma> <because> it <is> <good><end>
    doer: [<someone> *2, I *2, we]
    put: [put *4, left, stuck, popped]
    into: [in *3, into]
    subject: {nouns: [soup *2, butter, milk, pizza, meat, shirt, towel, chocolate, (moussaka)], merit: [cold *2, melting *2, raw, warm, frozen, soggy, lukewarm, spoiling]}
    object: {nouns: [microwave *2, fridge *3, oven, freezer, dryer, (crockpot)], merit: [nearby, available, free, quicker, handy, preheated]}
  be fond of *2:
    verbs: [like *5, love *2, enjoy *2, prefer, want *2, go near, trust, look at, sniff at, choose]
    mishaps: [hate *2, dislike, walk away from, back off from]
    alive: [""]
    subject:
      nouns: [<beast>, <bird>, goldfish, hamster, baby]
      too: [grumpy, lonely, stressed, spoiled, suspicious, moody, excited, upset, angry, seasick, wriggly, hyper, fidgety, depressed, sad, shy, old, sleepy]
      enough: [happy, curious, playful, friendly, relaxed, cheerful, tame, adventurous]
      fault: [allergic *2, in a bad mood, on a diet, teething, pregnant, hibernating, sulking, dizzy, shivering, blind]
    object:
      nouns: [cage *2, bath, bed, brush, leash, music, car, tank, blanket, box, stable, saddle, (aviary)]
      too: [rusty *2, cramped *2, smelly *2, loud, scratchy, itchy, sticky, damp, filthy, slimy, draughty, prickly, ugly, bumpy, stinky, bare]
      enough: [cozy, cosy, comfy, spacious, fluffy, soothing, clean, shiny, squishy, pretty]
      fault: [leaking, swaying, rattling, crumbling, falling apart, unheated]
  get out of:
    verbs: [get out of *5, climb out of *4, crawl out of, jump out of *2]
    alive: [""]
    subject: {nouns: [<critter>, <insect>, puppy *2, kitten *2], traits: [awake, agile], too: [weak *3, tiny], enough: [strong *2]}
    object: {nouns: [bathtub *2, pit *2, well *2, bucket *2, sink, ditch, pool, bowl, (vat)], traits: [shallow], too: [slippery *5, steep *3, smooth *2]}
  # What the preposition says when the verb says little.
  place anything *6:
    handling: [<placing> <S> <inside> <O>]
    placing: [put *8, place *3, fit *2, set *2, install *2, add, mount, lay, stack, store *2, keep, pack, load, dip, insert, arrange, display, use, build, plant, cook,
              bake, wash, carry, ship, mail, hang, stick, stuff, shove, bring, move, deposit, tuck, cram, toss, include, open]
    inside: [in *8, into *3, on *5, onto, inside, under, through *2, within]
    subject: {nouns: [<item>, <furniture>, <food>, boat, plant, business, sign, decoration, equipment, project, piece], traits: [small],
              too: [long *2, wide *2, tall *2, thick *2, heavy *2, much *3, awkward]}
    object: {nouns: [<container>, <room>, <vessel>, wall *3, shelf *3, table *3, lake, lot, space *3, area *2, spot *2, frame, rack, stand], traits: [big],
             too: [narrow *3, full *2, crowded *2, shallow, tight, cramped, limited]}
  work with anything *3:
    handling: [use <S> to <working> <O> *3, <working> <O> with <S> *3, <working> <O> using <S>]
    working: [fix *3, repair *2, make *2, build, remove *2, finish, treat, dye, polish, sand, paint, style, scrape, wax, prepare, adjust, soften, straighten, unclog, strip, attach, measure]
    subject: {nouns: [tool *3, machine *2, brush *2, chemical *2, product, kit, device, spray, cream, glue, comb, kitchen knife, (contraption)],
              too: [weak *8, small *6, dull *3, old *2, flimsy *2, cheap, mild, short *2], enough: [powerful *3, sharp *2, effective]}
    object: {nouns: [car *2, hair *3, skin *2, floor *2, wall, fence, table, pipe, surface, roof, door, fabric, (veranda)],
             too: [big *4, large *4, tough *5, hard *4, thick *4, rough *3, damaged *2, dirty *2, messy, complicated *2], enough: [soft *2, smooth, simple]}
  apply to anything:
    handling: [use <S> on <O> *5, apply <S> to <O> *3, use <S> for <O> *2, rub <S> into <O>, spray <S> on <O>, spread <S> on <O>]
    verbs: [work on *3]
    subject: {nouns: [cream *2, oil *2, polish, spray, medicine, dye, cleaner *2, wax, gel, soap, glue, powder, (lacquer)],
              too: [weak *6, harsh *3, mild *2, runny *2, watery, strong *2, sticky, cheap], enough: [effective *2, gentle], fault: [expired *2]}
    object: {nouns: [skin *3, hair *3, stain *2, wound, floor, wood, carpet, leather, wall, face, (upholstery)],
             too: [sensitive *4, tough *3, delicate *3, rough *2, damaged *2, dirty, deep, sore], enough: [smooth, clean]}
