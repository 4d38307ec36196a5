frames:
  cross a road *24:
    passives: [cross *12]
    verbs: [get across, walk across, run across, go across, walk down, make the trip across]
    alive: [""]
    O: [<natural_O>]
    subject: {nouns: [<beast>, animal *12, <bird>], traits: [awake, brave], too: [slow *3, weak *2, young, stubborn]}
    object: {nouns: [<road>, <terrain>], traits: [passable, safe], too: [wide *12, narrow *10, long *3, broad, noisy, hot],
             enough: [short]}
  cross water *4:
    passives: [cross *10, ford]
    verbs: [swim across *5, get across *3, wade through, wade across, swim in, swim over, paddle across]
    alive: [""]
    O: [<natural_O>]
    subject: {nouns: [<beast>, duck, frog, turtle], traits: [awake, brave], too: [weak *2, small *2, young, little]}
    object: {nouns: [<water>], traits: [shallow, safe], too: [wide *8, rough *2, broad, icy, cold *4, choppy, wild],
             enough: [calm *4], fault: [flooded]}
  cross a bridge *2:
    passives: [cross *8]
    verbs: [drive over *3, drive across, get across, drive onto]
    alive: [""]
    subject: {nouns: [<car>, train, elephant, wagon], traits: [light], too: [loaded down], fault: [out of fuel]}
    object: {nouns: [<bridge>], traits: [steady, safe], too: [narrow *5, icy, slippery, flimsy *3, fragile *2, weak *2],
             enough: [sturdy *4, solid *2], fault: [closed, rotten, collapsing]}
  drive along:
    passives: [take]
    verbs: [drive down *3, drive along, drive on, turn into, travel on, get down, turn around in]
    handling: [drive <S> down <O>, ride <S> on <O>, take <S> along <O>]
    alive: [""]
    O: [<natural_O>]
    subject: {nouns: [<vehicle>, train], traits: [working, fuelled, slim, light, small]}
    object: {nouns: [<road>], traits: [passable, wide], too: [winding, twisty, sandy]}
  sail across:
    passives: [cross *5]
    verbs: [sail across *3, get across, sail on, go out on]
    alive: [""]
    O: [<natural_O>]
    subject: {nouns: [<boat>], traits: [working, fuelled], too: [small *3, slow, leaky *2], enough: [seaworthy],
              fault: [leaking *2, sinking], fault_verb: [have a hole, spring a leak]}
    object: {nouns: [<water>], traits: [safe], too: [rough *4, stormy *2, choppy, icy], enough: [calm *4],
             fault: [frozen *3]}
  sail into:
    passives: [enter *5, navigate]
    verbs: [sail into *3, go down, get into, dock in, go up, sail through, swim into, sail up, dock at, float in]
    mishaps: [run aground in, get stuck in]
    alive: [""]
    O: [<natural_O>]
    subject: {nouns: [<boat>, whale], traits: [small, slim, light]}
    object: {nouns: [harbour *2, harbor *2, port, canal *2, bay, river, channel, marina, stream, lagoon, dock, (fjord)],
             traits: [deep, wide, big], too: [crowded], fault: [frozen, closed, blocked]}
  jump over *2:
    passives: [clear *5, jump *3]
    verbs: [jump over *10, leap over *3, get over *3, hop over, climb over *3, step over, see over, look over, fly over]
    alive: [""]
    subject: {nouns: [<beast>, frog, hen], traits: [awake, agile, strong, big, brave], too: [short *3, heavy *2, fat, slow],
              enough: [tall *2]}
    object: {nouns: [<barrier>], too: [high *12, tall *8, big], enough: [low *8, small], fault: [higher, taller, electric]}
  jump across:
    passives: [jump, clear]
    verbs: [jump across *5, jump over *3, leap across, leap over, hop across, step across]
    alive: [""]
    O: [<natural_O>]
    subject: {nouns: [<beast>, frog, grasshopper], traits: [awake, agile, strong, big, brave]}
    object: {nouns: [<gap>, stream, creek], traits: [shallow], too: [wide *10, broad, big *2], enough: [narrow *6, small]}
  fly over:
    passives: [clear *3]
    verbs: [fly over *5, get over, rise above, sail over]
    handling: [throw <S> over <O>, kick <S> over <O>, fly <S> over <O>]
    alive: [""]
    O: [<natural_O>]
    subject: {nouns: [<aircraft>, kite, ball, balloon], traits: [light], too: [low *4, slow *2, weak], enough: [fast, powerful],
              fault: [damaged, flying too low]}
    object: {nouns: [mountain *2, tree, tower, building, wall, fence, net, ridge, roof, (steeple)],
             too: [tall *6, high *4], enough: [short, small]}
  climb *2:
    passives: [climb *12, scale]
    verbs: [climb up *3, get up *3, go up, walk up, run up, climb down, get to the top of, get down from]
    alive: [""]
    O: [<natural_O>]
    subject: {nouns: [<beast>, <critter>], traits: [awake, agile, strong, brave, light], too: [fat *2, small *2, little, slow]}
    object: {nouns: [<slope>, tree *5, wall *2, ladder, pole], traits: [low, safe],
             too: [steep *12, slippery *5, smooth *2, icy *2, rocky, wet], enough: [gentle]}
  drive up:
    passives: [climb *8]
    verbs: [get up *5, go up *3, drive up *3, get to the top of, make the climb up]
    handling: [ride <S> up <O>, drive <S> up <O>, push <S> up <O>]
    mishaps: [stall on, slide down, get stuck on, roll back down]
    alive: [""]
    O: [<natural_O>]
    subject: {nouns: [<vehicle>, train], traits: [strong, light, working, fuelled], too: [slow *2, rusty]}
    object: {nouns: [<slope>], too: [steep *12, icy *3, slippery *3, muddy *2, high *2, rough], enough: [gentle *3, low, dry]}
  jump onto:
    verbs: [jump onto *8, jump on *3, climb onto *5, get onto *3, get on, hop onto, leap onto, jump up on, jump off,
            jump down from, fly up to]
    alive: [""]
    subject: {nouns: [<pet>, <critter>, hen, goat, baby], traits: [awake, agile, big, brave, light], too: [fat *2, short *2, weak *2]}
    object: {nouns: [<perch>], too: [high *12, tall *5, slippery *2, wobbly], enough: [low *8]}
  go into water:
    verbs: [jump into *5, go into, get in *3, dive into *3, swim in *3, step into, play in, bathe in, get into]
    mishaps: [stay out of, avoid]
    alive: [""]
    subject: {nouns: [<pet>, duck, penguin, frog, otter, seal, horse], traits: [brave, awake]}
    object: {nouns: [water *4, pool *3, bath *2, lake, pond, river, sea, puddle, (reservoir)],
             too: [cold *8, dirty *2, icy, murky, muddy, soapy, rough, polluted], enough: [warm *4, clean *2, calm, inviting],
             fault: [frozen *2, freezing], merit: [refreshing]}
  finish a journey:
    passives: [finish *8, complete *5, win *3, run, survive]
    verbs: [get to the end of, keep going in]
    mishaps: [give up on, drop out of]
    alive: [""]
    O: [<natural_O>]
    subject: {nouns: [<beast>, team], traits: [awake, strong, fast]}
    object: {nouns: [race *4, journey *2, trip, marathon, trail, course, walk, hike, route, lap, (trek)],
             traits: [short, easy], too: [tiring, demanding, steep]}
  land on:
    verbs: [land on *8, take off from *3, land at, land in, touch down on]
    handling: [land <S> on <O>]
    alive: [""]
    subject: {nouns: [<aircraft>], traits: [small, light, working], too: [fast *2]}
    object: {nouns: [runway *5, airstrip, field, roof, deck, airport, pad, island, (heliport)], traits: [big, long],
             too: [icy *2, wet, narrow *2, foggy, bumpy], enough: [clear], fault: [closed, flooded]}
  plough through:
    verbs: [drive through *5, plough through, plow through, wade through, move through, push through]
    mishaps: [get stuck in *3, sink into *2, sink in, skid on, slip on]
    alive: [""]
    O: [the <object>]
    subject: {nouns: [<vehicle>], traits: [strong, light, fuelled], too: [old]}
    object: {nouns: [mud *3, snow *3, sand *2, flood, swamp, water, (silt)], traits: [shallow],
             too: [soft *3, wet, slippery *2], enough: [firm *2, dry]}
  stop in time:
    passives: [avoid *5]
    verbs: [stop for, brake for, swerve around, stop before]
    mishaps: [crash into *3, run into *2, bump into, skid into, collide with]
    alive: [""]
    subject: {nouns: [<vehicle>, train], too: [fast *4, heavy], enough: [slow *2, nimble],
              fault: [going too fast *2, speeding *2, out of control *2], fault_verb: [have no brakes, skid]}
    object: {nouns: [tree, wall, deer, pole, pothole, barrier, cone, rock, (milepost)],
             too: [close *3, dark, well hidden], enough: [visible, far away], fault: [in the way *2, hidden, invisible]}
