# What stands round a noun. The answer is always the frame's own noun, so all of this teaches where a phrase's head is.
lists:
  S: [<the> <subject_phrase> *60, <the> <subject> <aside_on_it> *2]
  O: [<the> <object_phrase>]
  natural_O: [<natural> <object> *5, <natural> <modifier> <object> *3, <natural> <object_phrase> *3]
  subject_phrase: [<modifier> <subject> <detail> *90, “ <subject> ” *2, ( <subject> ) *3, "{b}<subject>{/b} *2", <subject_marked>]
  object_phrase: [<modifier> <object> <detail> *90, “ <object> ” *2, ( <object> ) *3, "{b}<object>{/b}", <object_marked>]
  subject_marked: ["{i}<subject>{/i}", "{em}<subject>{/em}", "{strong}<subject>{/strong}", ‹ <subject> ›]
  object_marked: ["{i}<object>{/i}", "{em}<object>{/em}", "{strong}<object>{/strong}", ‹ <object> ›]
  Ss: [<the_many> <subject.plural> *6, <the_many> <adjective> <subject.plural>]
  Os: [<the_many> <object.plural> *6, <the_many> <adjective> <object.plural>]

  natural: [the *12, a, that, this]   # for what nobody owns, such as the weather
  the: [the *56, a *6, my *5, our *2, his *2, her *2, this, that, their, your, <name> 's *2, <owner> <relative> 's *2,
        the <possessor> 's *3]
  the_many: [the *24, my, our, some, these, those, two, three, many, all the, several]
  possessor: [<worker> *6, neighbour, teacher, king, company, school, family, dog, cat, baby, team, city, hotel, shop, farm, owner]

  modifier: ["*70", <adjective> *14, <compound> *9, <common_adjective> <colour>, <adjective> <compound>, very <common_adjective>]
  adjective: [<common_adjective> *4, <colour> *3, <substance>, <rare_adjective> *3]
  common_adjective: [old *8, new *8, little *5, big *4, small *3, nice, poor, lovely, beautiful, ugly, favourite, favorite,
                     expensive, cheap, strange, large *2, tiny, young, huge, long, tall, heavy, good, great]
  colour: [brown *2, grey, gray, black *2, white *2, red *3, green *3, blue *3, yellow *2, orange, pink, purple, silver, golden]
  substance: [wooden *3, metal *2, plastic *2, steel, glass, leather, paper, cardboard, stone, iron, rubber, cotton, brick]
  rare_adjective: [ancient, antique, brand new, first, last, other, whole, battered, borrowed, bright, busy, charming, clean, curious, dark, dirty, dusty, elderly, electric,
                   elegant, empty, enormous, famous, fancy, fat, fluffy, foreign, French, friendly, funny, gentle, giant, gleaming,
                   handsome, handmade, hungry, lazy, local, lonely, main, massive, modern, muddy, mysterious, narrow, nearby, noisy,
                   odd, ordinary, original, painted, plain, polished, precious, pretty, quick, quiet, rented, round, rusty, scruffy, second,
                   second-hand, shabby, shiny, silly, simple, sleek, smart, spare, spotted, square, stray, striped, sturdy, thick, thin,
                   vintage, wet, wild, wonderful, worn]
  compound: [toy *3, kitchen *2, garden *2, school *2, office *2, farm *2, city *2, house, family, village, police, army, hotel, hospital,
             library, museum, shop, factory, circus, zoo, park, company, holiday, winter, mountain, island, beach, pet, baby, test, practice, university, town, club, team,
             church, airport, harbour, river, lake, forest, sea, desert, garage, bedroom, classroom, lab, studio, theatre, restaurant, bank, government,
             training, travel, rescue, delivery, sports, science, music, birthday, wedding, summer, night, emergency, replacement, model, robot]

  detail: ["*220", that <buyer> <found> *3, <buyer> <found> *2, <in_place> *4, from the <shop> *2, for the <occasion>, of <name> 's,
           for <owner> <relative>, of the <whole> *10, <beside> the <landmark> *4, with the <adjective> <feature> *2]
  whole: [house *2, school, shop, farm, hotel, family, village, museum, factory, castle, company, city, ship, zoo, king, neighbours,
          car, kitchen, garden, office, building, truck, old <site>, box, bottle, pot, pan, kettle, tin, barrel, bag, chair, table,
          bed, sofa, cupboard, lamp, clock, door, bike, boat, bus, train, van, tree, plant, coat, shoe, book, phone, machine, dog, bird]
  beside: [on *3, by *2, near, next to, behind, under, beside, outside, in front of]
  landmark: [table, shelf, door, window, wall, gate, tree, fence, bed, desk, floor, corner, river, road, stairs, left, right]
  feature: [stripes, spots, handle, label, ribbon, top, markings, logo, collar, lid]
  aside_on_it: [", which <buyer> <found> <when>,", ", which was <adjective>,", ", <adjective> and <adjective>,", ", after a long day,",
                ", however,", ", as usual,", that was <in_place>, ", which had been there all day,", ", a gift from <name>,"]
  buyer: [I *3, we *2, you, <name>]
  found: [bought *3, found *2, saw *2, liked, borrowed, wanted, chose, got, mentioned]
  shop: [shop, store, market, village, farm, zoo, catalogue, school]
  in_place: [in the <place> *3, at the <site>, near the <site>, behind the <site>]
  place: [kitchen, garden, park, yard, morning, end, story, video, picture, corner, afternoon, rain, dark, game]
  site: [station, farm, school, house, beach, office, market, hotel, museum]

  opening_phrase: [after <mealtime> <comma>, before <mealtime> <comma>, on <weekday> <comma>, on <weekday> morning <comma>,
            last <season> <comma>, <in_place> <comma> *2, during the <occasion> <comma>, "on the way to the <site>,",
            "according to the <source>,", "to our surprise,", "for some reason,", "as you can see,", "believe it or not,",
            "in this <source>,", "for example,", "a few days ago,", "one day,", "at first,", "sadly,", "luckily,", "honestly,",
            "later,", "in fact,", "early that morning,", "despite the weather,", "after a long day,", "as far as I know,",
            "at the end of the day,", "once upon a time,", "two hours later,", "meanwhile,", then, "however,", "in 2019,"]
  mealtime: [lunch, dinner, breakfast, school, work, midnight, the storm]
  weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  season: [summer, winter, spring, year, month, weekend]
  source: [story, report, news, example, sentence, video, book]
