# Frames that cross the kinds in kinds/. The verb says little, so only what a noun is tells which cue fits it.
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

  meeting_verb: [find *3, see *3, notice *2, approach *2, reach *2, touch *2, sniff *2, watch, ignore, avoid, circle, nudge, bump, inspect, follow,
                 leave *2, pass, like]
  meeting_phrase: [look at *2, stare at, walk past, run to, run past, go to, sit by, sit next to, stand near, stand by, lie beside, play with *2,
                   jump on *2, jump over, come to, move towards, bump into, hide behind, wait by, stay near, go back to, run into, sleep by,
                   "don't touch", "can't reach *2", "don't like", "can't find"]
  putting: [put *8, leave *4, place *3, set *2, keep *2, drop *2, find *2, throw, move, store, lay, push, hide, see, carry]
  at: [in *8, on *8, into *3, onto *2, next to *2, near, under, beside, by, behind, against, inside]
  taking: [take *5, remove *2, move *2, pull, lift, get, grab, pick up]
  off_of: [from *4, out of *3, "off *3"]

frames:
  an animal meets a thing *9:
    sentence: [<story>]
    may_fail: [""]
    passives: [<meeting_verb>]
    verbs: [<meeting_phrase>]
    subject: {one_of: [<animals>]}
    object: {one_of: [<foods>, <small_things>, <holders>, <places>, <movers>]}
  a thing meets an animal:
    sentence: [<story>]
    passives: [hit *2, scare *2, startle, wake, surprise, attract, trap, hide, block, stop, protect, hurt]
    verbs: [fall on, land near, be next to, be too close to]
    handling: [give <S> to <O> *3, show <S> to <O>, buy <S> for <O>, take <S> away from <O>, keep <S> away from <O>, throw <S> to <O>]
    subject: {one_of: [<foods>, <small_things>, <movers>, <forces>]}
    object: {one_of: [<animals>]}
  an animal is moved:
    sentence: [<story>]
    handling: [<putting> <S> <at> <O> *2, <taking> <S> <off_of> <O>, take <S> to <O>, let <S> into <O>]
    subject: {one_of: [<animals>]}
    object: {one_of: [<holders>, <places>]}
  a thing is put somewhere *8:
    sentence: [<story>]
    handling: [<putting> <S> <at> <O> *8, <taking> <S> <off_of> <O> *3, cover <O> with <S>, fill <O> with <S>, check <O> for <S>]
    verbs: [be on *2, be in *2, fall off *2, fall on *2, fall into, sit on, lie on, stay in, stand on, slide off, land on, hit, lean against]
    subject: {one_of: [<foods>, <small_things>]}
    object: {one_of: [<holders>]}
  two things *2:
    sentence: [<story>]
    handling: [<putting> <S> <at> <O> *4, bring <S> with <O>, buy <S> and <O>, swap <S> for <O>, use <S> with <O>, hit <S> with <O>]
    verbs: [be next to, hit *2, touch, fall on, lie beside, come with, knock against]
    subject: {one_of: [<foods>, <small_things>, vessel, appliance, table, seat]}
    object: {one_of: [<foods>, <small_things>, vessel, appliance, table, seat]}
  a thing is at a place *2:
    sentence: [<story>]
    handling: [take <S> to <O> *2, bring <S> to <O>, leave <S> near <O>, find <S> by <O>, carry <S> to <O>, see <S> at <O>, get <S> from <O>]
    verbs: [be near, fall near, come from, stand by, end up at]
    subject: {one_of: [<foods>, <small_things>, seat, appliance]}
    object: {one_of: [<places>]}
  a vehicle comes to a place *4:
    sentence: [<story>]
    may_fail: [""]
    passives: [reach *2, pass *2, leave *2, approach *2, hit *2, avoid, enter]
    verbs: [stop at *2, stop near, wait outside, go to, go past, head for, arrive at, come from, turn towards, move away from, crash into, "can't reach"]
    handling: [take <S> to <O>, leave <S> by <O>, move <S> away from <O>]
    subject: {one_of: [<movers>]}
    object: {one_of: [<places>]}
  a force of nature:
    sentence: [<story>]
    S: [the <subject>]
    passives: [hit *3, reach *2, damage *2, ruin, threaten, catch, destroy, cover, batter, spoil, affect]
    events: [<O> was left out in <S>, <O> stood in <S>, <O> survived <S>]
    subject: {one_of: [<forces>]}
    object: {one_of: [house *2, tree *2, plant *2, boat, wall, bridge, town, road, clothes, paper, melting *2, car, aircraft, outdoors, occasion]}
  a body deals with something *5:
    sentence: [<story>]
    may_fail: [""]
    passives: [review *2, announce *2, change *2, drop *2, reject *2, accept, approve *2, consider, discuss, support, keep, release, check, choose,
               cancel, ignore, receive, buy, sell, replace, criticize, study, defend, use, need, want, withdraw, introduce]
    verbs: [look at, work on, pay for, vote on, ask for, talk about, give up on, "don't want", "won't accept"]
    subject: {one_of: [<bodies>]}
    object: {one_of: [<ideas>, software, learner, house, bridge, road, medicine, car, appliance, gadget]}
  a program deals with something *2:
    sentence: [<story>]
    may_fail: [""]
    passives: [process *2, check, read *2, load, reject, flag, find, handle, miss, ignore, receive, analyze, analyse, store, produce, return]
    verbs: ["can't handle *2", "can't read", struggle with, work on, "don't recognize"]
    handling: [send <O> to <S>, give <O> to <S>, check <O> with <S>, put <O> on <S>, test <S> on <O>]
    subject: {one_of: [<programs>]}
    object: {one_of: [file *4, task *2, report, fault *2, picture, show, paper]}

  animals and things *2:
    sentence: [<plural_story>]
    passives: [<meeting_verb>]
    verbs: [<meeting_phrase>]
    subject: {one_of: [dog *2, cat *2, farm_animal, big_hunter, small_animal, bird *2, insect]}
    object: {one_of: [fruit *2, plant *2, tree, ball, luggage, car, wall, glassware]}
  things and things:
    sentence: [<plural_story>]
    verbs: [lie on *2, lie in *2, fall off, fall on, sit on, stay in, lie next to, "don't fit in", hit]
    subject: {one_of: [fruit *2, baked, glassware, clothes, book, ball, plant, tool, gadget, paper]}
    object: {one_of: [vessel, luggage *2, table *2, seat, car]}
  people and things *5:
    sentence: [<plural_story>]
    passives: [take *2, bring, check *2, move, leave, find, see, buy *2, sell, return, replace, choose, like, love, want, need, keep, use, carry, collect,
               finish, ignore, drop, pick, examine]
    verbs: [look at, look for, ask for, wait for, "can't find", "don't like", throw away, pick up]
    subject: {one_of: [anybody]}
    object: {one_of: [fruit *2, baked, glassware, clothes *2, book *2, ball, plant, tool, gadget, paper, luggage, seat, car, task *2, report, plan, file,
                      house, door, appliance, tree, valuable, picture, show]}
