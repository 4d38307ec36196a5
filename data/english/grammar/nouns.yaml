# Nouns that many frames share. One in (round brackets) is kept out of training, for the new_nouns split.
lists:
  pet: [dog *4, cat *4, puppy *2, kitten *2, rabbit, bunny, poodle, terrier, pup, guinea pig, ferret, sheepdog,
        (whippet)]
  livestock: [horse *2, cow *2, sheep, goat *2, pig, donkey, pony, lamb, calf, mule, bull, ox, camel, llama, foal,
              piglet, (alpaca)]
  wild_animal: [deer *2, fox *2, bear *2, wolf, moose, elephant *2, zebra, giraffe, monkey *2, kangaroo, badger,
                raccoon, panda, hippo, rhino, gorilla, antelope, buffalo, boar, cub, koala, chimp, sloth, elk, bison,
                reindeer, (okapi)]
  critter: [mouse *3, rat *2, hamster, squirrel *2, hedgehog, frog, toad, lizard, turtle *2, tortoise, snail, snake,
            mole, chipmunk, otter, beaver, crab, gecko, weasel, (dormouse)]
  insect: [ant *2, spider *2, beetle, fly, bee, moth, butterfly, worm, caterpillar, mosquito, wasp, bug, cricket,
           grasshopper, cockroach, ladybug, insect, (earwig)]
  bird: [bird *3, chicken *2, duck, goose, hen, pigeon, parrot, crow, sparrow, penguin, swan, seagull, robin, chick,
         duckling, turkey, rooster, woodpecker, canary, ostrich, stork, peacock, (plover)]
  sea_animal: [fish *3, whale, shark, dolphin, seal, salmon, octopus, eel, goldfish, trout, squid, tuna, (haddock)]
  hunter: [cat *4, dog *3, fox *2, wolf *2, lion *2, tiger, cheetah *2, leopard, hawk, owl, eagle, snake, bear, falcon,
           crocodile, hound, coyote, hyena, panther, greyhound, shark, python, alligator, predator, (ocelot)]
  prey: [mouse *4, rabbit *3, deer, gazelle *2, zebra, squirrel *2, hare, rat, bird *2, antelope, lamb, chicken, fish,
         frog, pigeon, lizard, sheep, seal, duck, goat, prey, (impala)]
  beast: [animal *4, <pet>, <livestock>, <wild_animal>, creature, lion, tiger]
  creature: [<beast>, <critter>, <bird>, baby]

  car: [car *6, truck *4, van *3, bus *3, lorry *2, jeep, taxi, tractor, ambulance, fire engine, limousine, minivan,
        camper, pickup, coach, delivery truck, school bus, sports car, police car, SUV, vehicle, tank, <contents> truck *2, <contents> van *2, (roadster)]
  cycle: [bike *2, bicycle *2, motorbike, motorcycle, scooter, wagon, cart, moped, wheelchair, skateboard, stroller,
          snowmobile, shopping cart, tricycle, (rickshaw)]
  vehicle: [<car>, <cycle>]
  boat: [boat *4, ship *3, ferry, yacht, canoe, barge, raft, tanker, submarine, kayak, sailboat, cruise ship, speedboat,
         (frigate)]
  aircraft: [plane *3, helicopter *2, drone *2, jet, airplane, rocket, glider, aircraft, hot-air balloon, (biplane)]
  lifter: [crane *4, forklift *3, robot *3, drone *2, helicopter, winch, jack, digger, robot arm, elevator, lift,
           magnet, hoist, excavator, machine, pulley, (derrick)]
  hauler: [tractor *3, truck *3, car *2, locomotive, engine, tow truck, tugboat, jeep, van, bulldozer, train, (quad)]

  road: [street *4, road *4, highway *2, motorway, avenue, lane, path *2, track, trail, junction, intersection,
         crossing, freeway, driveway, dirt road, square, (boulevard)]
  terrain: [field *2, desert *2, valley, forest, swamp, meadow, plain, marsh, jungle, park, beach, lawn, (tundra)]
  water: [river *5, stream *2, lake *2, creek, canal, pond, channel, sea, ocean, bay, pool, brook, moat, (estuary)]
  bridge: [bridge *8, footbridge, rope bridge, ramp, pier, plank, walkway, ice, overpass, (viaduct)]
  gap: [gap *3, ditch *2, puddle, hole, trench, canyon, gorge, crack, pit, ravine, (gully)]
  barrier: [fence *5, wall *4, gate *2, hedge *2, hurdle *2, barrier, bar, net, railing, log, obstacle, (palisade)]
  slope: [hill *5, mountain *3, slope *2, ramp, cliff, staircase, bank, dune, ridge, stairway, incline, (escarpment)]
  perch: [tree *5, ladder, pole, roof *2, branch *2, shelf *3, table *2, counter *2, sofa, couch, bed, windowsill,
          ledge, rock, tower, (parapet)]
  opening: [door *5, doorway *4, gate *2, window *2, tunnel *3, hole *3, gap *3, entrance, hallway, corridor, opening,
            archway, arch, hatch, passage, alley, front door, stairwell, aisle, (porthole)]
  slot: [slot *3, hole *3, keyhole, socket *2, letterbox, pipe, tube, crack, hoop, ring, port, funnel, drain, lock,
         mail slot, (grommet)]
  den: [cave *3, burrow *2, hole *2, kennel, cage *2, box *2, basket, nest, barn, shed, den, crate, stable, pen, hutch,
        carrier, doghouse, coop, shell, henhouse, birdhouse, (lair)]
  room: [room *4, garage *2, kitchen, bedroom, living room, closet, attic, basement, office, apartment, hall, cabin,
         house *2, tent, studio, bathroom, cellar, elevator, corner, classroom, pantry, (vestibule)]
  contents: [shoe *3, toy *3, tool *2, hat, book, lunch, gift, jewellery, apple, fruit, bread, cake, cheese, chocolate, egg, fish, milk, wine, tea, coffee,
             water, oil, ball, guitar, violin, camera, phone, laptop, computer, paper, letter, pencil, flower, cat, dog, bird, horse, ice, sand, coal, wood,
             laundry, storage, travel, bottle, key, coin, ring, doll, picture, bike, car, piano, furniture, lamp, glass, rock, brick]
  container: [box *6, bag *4, suitcase *4, backpack *3, drawer *3, basket, case, crate, cupboard, locker, trunk,
              pocket *2, purse, envelope, bin, chest, carton, cabinet, handbag, briefcase, safe, container, sack,
              wallet, folder, cardboard box, rucksack, boot, shoebox, lunchbox, mailbox, pillowcase, trash can,
              <contents> box *10, <contents> bag *3, <contents> crate *2, <contents> basket *2, <contents> case, (valise)]
  vessel: [cup *2, glass *2, bottle *2, jar *2, bowl *2, pot *2, bucket *2, mug, jug, pan, vase, kettle, tank, barrel,
           tub, tin, flask, pitcher, can, bathtub, sink, teapot, basin, saucepan, thermos, (carafe)]
  building: [house *2, shed *2, hut, tent *2, barn, tower, cabin, building, roof, wall, bridge, fence, sandcastle,
             greenhouse, cottage, castle, dam, (pagoda)]

  furniture: [sofa *4, couch *2, table *3, bed *2, piano *3, wardrobe *2, desk *2, fridge *2, mattress, bookcase,
              dresser, chair, armchair, cabinet, refrigerator, washing machine, coffee table, bookshelf, stove,
              television, TV, bench, freezer, dishwasher, (armoire)]
  item: [book *4, laptop *3, trophy *3, ball *2, toy *2, phone *2, camera, lamp, vase, gift, present, parcel *2,
         package *2, doll, guitar, picture, painting, statue, bottle, teddy bear, umbrella, helmet, tablet, clock,
         mirror, shoe, dictionary, keyboard, violin, notebook, racket, sculpture, radio, model, photo, poster, map,
         folder, textbook, football, basketball, monitor, (curio)]
  trinket: [key *3, coin *2, letter *2, card, screw, bolt, peg, plug *2, marble, pencil, pen, cable, thread, cork,
            button, battery, bead, finger, straw, pill, ticket, wire, ball, parcel, (cotter)]
  load: [box *3, crate *3, rock *2, log *2, container *2, boulder, stone, barrel, suitcase, sack, bag, load, pallet,
         beam, safe, weight, package, statue, cargo, brick, engine, piano, barbell, anchor, block, bale, (ingot)]
  towed: [cart *3, trailer *3, wagon *2, sled *2, caravan, plough, plow, carriage, sleigh, boat, log, barge, wreck,
          (chariot)]
  support: [shelf *5, table *3, chair *3, branch *3, bench *2, stool *2, floor, bridge *2, desk, hammock, roof, ladder,
            platform, stand, tray, beam, rack, swing, plank, bed, balcony, tripod, trolley, board, <contents> shelf *2, <contents> rack *2, <contents> stand, (lectern)]
  hanger: [hook *3, rope *4, nail *2, chain *2, string *2, cable, wire, strap, hanger, bracket, thread, net, paper bag,
           plastic bag, clothesline, web, fishing line, (lanyard)]
  cover: [blanket *4, sheet *2, tarp *2, tablecloth *2, cloth, rug *2, towel, cover, quilt, carpet, duvet, napkin,
          wrapping paper, paper, foil, mat, curtain, canopy, tarpaulin, (bedspread)]
  clothing: [shirt *2, coat *2, sweater *2, jacket *2, dress *2, costume, suit, jumper, skirt, uniform, T-shirt, vest,
             blouse, hoodie, harness, (tunic)]
  band: [ring *3, hat *3, shoe *3, glove *2, boot *2, collar *2, helmet *2, bracelet, belt, cap, sock, watch, crown,
         necklace, slipper, mask, saddle, (bangle)]
  body_part: [finger *3, foot *3, head *3, hand *2, wrist, neck, arm, leg, waist, thumb, ankle, paw, (forearm)]
  fragile: [window *5, vase *3, glass *2, plate *2, mirror *2, egg *2, bottle, cup, screen, windshield, bowl, tile,
            lamp, jar, mug, pane, shell, windscreen, pot, (figurine)]
  missile: [ball *4, rock *3, stone *3, hammer *3, brick *2, baseball, bat, bullet, branch, pebble, bowling ball,
            mallet, sledgehammer, hailstone, club, stick, (cudgel)]
  blade: [knife *6, saw *3, axe *3, blade *2, chainsaw, sword, razor, cutter, cleaver, hatchet, machete, bread knife,
          chisel, ax, penknife, (scalpel)]
  point: [nail *3, drill *3, needle *3, screw *2, pin *2, arrow *2, fork, spear, dart, thorn, drill bit, tack, spike,
          skewer, staple, (awl)]
  material: [wood *3, wall *3, board *2, plank *2, concrete *2, metal, steel, leather, cardboard, plastic, fabric,
             brick, rock, stone, ice, armour, armor, beam, tile, (fibreboard)]
  cuttable: [rope *3, log *2, tree *2, branch *2, wire, pipe, cable, chain, paper, trunk, cloth, bone, string, ribbon,
             stump, hair, (raffia), <material>]
  food: [bread *3, cheese *3, meat *2, steak *2, cake *2, apple *3, carrot *2, banana *2, pizza, sandwich, potato,
         tomato, pumpkin, melon, watermelon, sausage, cookie, biscuit, pie, onion, loaf, pear, peach, cabbage, lettuce,
         burger, nut, orange, fruit, turkey, baguette, ham, mango, pineapple, cucumber, lemon, chocolate, bagel,
         cracker, cherry, strawberry, muffin, pancake, (kohlrabi)]
  feed: [food *3, bone *2, grass *2, hay, leaf *2, seed, corn, berry, treat, fish *2, worm, acorn, kibble, dinner, meal,
         crumb, bait, rice, bamboo, plant, (alfalfa)]
  drink: [water *4, milk *4, juice *2, tea *2, coffee *2, soup *2, wine, lemonade, broth, cream, soda, beer, (cordial)]
  gadget: [phone *4, laptop *3, computer *2, tablet, camera *2, radio, speaker, printer, TV, console, smartphone, watch,
           projector, remote, headset, controller, (camcorder)]
  appliance: [heater *2, fridge, motor *2, lamp *2, fan, kettle, freezer, oven, drill, pump, toaster, microwave, bulb,
              machine, air conditioner, torch, flashlight, hairdryer, engine, toy, (humidifier)]
  supply: [battery *6, generator *3, charger *3, solar panel *2, power bank, power supply, adapter, outlet, turbine,
           socket, windmill, (dynamo)]
  sensor: [camera *4, sensor *3, telescope *2, radar *2, scanner, microscope, detector *2, satellite, robot, drone,
           webcam, lens, (periscope)]
  sound: [whistle *3, sound *2, noise *2, bell *2, alarm *3, whisper *2, voice *2, doorbell, music, siren, song, call,
          horn, thunder, beep, footstep, (chime)]
  weather: [wind *4, storm *4, wave *2, flood *2, hurricane, earthquake, tornado, gale, current, rain, tide, gust,
            blizzard, avalanche, explosion, breeze, (typhoon)]
  plant: [plant *3, flower *2, tree *2, seedling, bush, rose, cactus, sapling, fern, vine, tulip, sunflower, (begonia)]
