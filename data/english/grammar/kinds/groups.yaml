# The kinds in groups, for `one_of`.
lists:
  animals: [dog *4, cat *4, farm_animal *2, big_hunter *2, wild_grazer *2, small_animal *2, bird *3, fish, insect]
  foods: [fruit *2, baked *2, dish *2, melting, drink *2]
  small_things: [glassware *2, luggage, bedding, clothes *2, valuable, ball *2, stone, tool *2, pen, rope, paper, book *2, picture,
                 instrument, gadget *2, battery, lamp, plant *2, medicine, coating]
  holders: [vessel *3, luggage *3, table *3, seat *2, appliance *2, bedding, ground, room, car, wall]
  movers: [car *4, bicycle *2, transport *2, boat, aircraft, robot]
  places: [road *2, bridge, waterway *2, mountain, outdoors *2, house *2, room, door *2, wall *2, town, venue, tree *2]
  forces: [storm *3, fire *2, star]
  bodies: [firm *4, authority *3, school, team *2]
  programs: [software *2, server *2, learner *2, gadget, robot]
  ideas: [file *2, fault, task *2, report *2, plan *2, law *2, money *2, occasion, show, book, paper]
