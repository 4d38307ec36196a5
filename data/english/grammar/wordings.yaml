# The wordings that all frames share. See docs/grammar.md.
# <name> is one entry of that list; "*3" makes an entry three times as likely.
# <subject> and <object> are the frame's nouns. An entry that needs a list which the frame lacks is dropped.

# The lists that a frame may give, and how the wordings below use each. S is the subject and O the object.
optional:
  verbs: S didn't get across O
  passives: the same, and also O wasn't crossed by S
  handling: she didn't put S in O
  mishaps: S got stuck in O, which is a failure
  thwarts: O escaped from S, which is a failure
  suffers: O melted in S, which is a success
  overly: "[too], if a success may be because it was too slow"
  alive: '[""], if S can try and give up'

# The slots in which twins differ, and the lists of a role that each one draws from.
cues:
  too: [too]                    # failed because it was too ...
  enough: [enough]              # failed because it wasn't ... enough
  bad: [too, fault]             # failed because it was ...
  good: [enough, merit]         # worked because it was ...
  fault_verb: [fault_verb]      # failed because it had no fuel
  merit_verb: [merit_verb]      # worked because it smelled good

# <verb> draws from both of a frame's lists. Only `passives` also go into "was crossed by".
unions:
  verb: [verbs, passives]

# Each sentence makes one choice in each group, and takes that choice's lists.
choices:
  outcome:
    failed *5:
      plain: [the <subject> <plain_not> <verb> the <object><plain_comma> because it <is> too <too>.]   # as classes type it
      event:
        - <actor> <did_not> <act> *24
        - <actor> <failing>
        - <anyone> <could_not> <handling> *2
        - <S> <mishap> <O> *2
        - <O> <thwart> <S> *2
        - <O> <did_not> <suffers> <S>
        - <passive>
      passive: [<O> <was_not_done> <passives.done> by <S>]
      tried:
        - <trier> <tried_to> <act> <where><but> <reason> *4
        - <trier> <tried_to> <act><but> <no_luck> <because> <reason> *2
        - <trier> <tried_to> <act><but> <no_luck><stop> <reason>
        - <trier> <tried_to> <act>. <however> <reason>
      question:
        - why <did_not_ask> <actor> <act>? <answering> <reason> *3
        - <did> <actor> fail to <act> because <reason>?
      reason:
        - it <was> <excess> <too> <for_that> *12
        - it <was> <degree> <too> *2
        - it <is> <already> <bad> *5
        - it <fails>
        - <reversed> *4
      reversed:
        - it <was_not> <quite> <enough> enough <for_that> *7
        - it <was_not> <very> <enough>
        - it <was_not> <good>
      cause: [<too>]
      despite: [<enough>]
    worked *2:
      event: [<success>]
      success:
        - <actor> <easily> <acts> <with_ease> *20
        - <actor> <managed_to> <act> <with_ease> *4
        - <actor> <had> no <trouble> <act.ing>
        - <O> <suffer> <S> *2
        - <O> <did_not> <thwarts> <S> *2
        - <S> <plain_not> <mishaps> <O>
        - <passive>
      passive: [<O> <was_done> <easily> <passives.done> by <S>]
      question:
        - why <did_ask> <actor> <act>? <answering> <reason> *3
        - <did> <actor> <act> because <reason>?
      reason:
        - it <was> <degree> <enough> *12
        - it <is> <good> *10
        - it <was> <overly> <enough> *6
        - it <was> <quite> <enough> enough *6
        - it <succeeds> *2
        - <reversed>
      reversed:
        - it <was_not> too <too> *2
        - it <was_not> <very> <too>
        - it <was_not> <bad>
      cause: [<enough>]
      despite: [<too>]
  tense:
    past *3:
      acts: [<act.past>]
      fails: [<fault_verb.past>]
      succeeds: [<merit_verb.past>]
      mishap: [<mishaps.past>]
      suffer: [<suffers.past>]
      thwart: [<thwarts.past>]
      is: [was]
      was: [was *60, had become, got, looked, seemed, became]
      was_not: [wasn't *12, was not *6, just wasn't, was just not, simply wasn't, wasnt]
      did_not:
        [didn't *12, couldn't *12, did not *4, could not *4, wouldn't *4, would not, failed to *3, refused to *2,
         was unable to *2, wasn't able to, was not able to, didnt, couldnt, wouldnt, could never, could no longer,
         didn't manage to, struggled to, could barely, could hardly, still couldn't, just wouldn't,
         couldn't quite, didn't even, didn't want to]
      failing: [never <act.past> *3, <alive> gave up <act.ing>, had trouble <act.ing>,
                <alive> gave up trying to <act>, hadn't <act.done>, wasn't <act.ing>]
      could_not: [couldn't *5, could not *2, didn't *2, did not, failed to, couldnt]
      did_not_ask: [didn't *3, couldn't *3, wouldn't]
      did_ask: [did *2, could]
      did: [did]
      plain_not: [didn't *2, did not]
      had: [had]
      was_not_done: [wasn't *3, was not *3, couldn't be *3, could not be *2, was never, didn't get]
      was_done: [was *6, got *2, could be, had been]
      managed_to: [could *3, managed to *3, was able to *3, could easily]
      tried_to: [tried to *8, wanted to *4, attempted to, was trying to, hoped to, was going to, needed to]
      no_luck: [couldn't *2, failed *2, could not, gave up, had no luck, was unable to, that didn't work]
      person: [<someone> *4, I *2, we]
      story: [<explained> *5, <continued> *5, <possessed>]
      happening: [<S> <verb.past> <O> *12, <person> <handling.past> *12, <events> *3, <O> was <passives.done> by <S>]
      reasoned: [<why.past>]
    present:
      acts: [<act.s>]
      fails: [<fault_verb.s>]
      succeeds: [<merit_verb.s>]
      mishap: [<mishaps.s>]
      suffer: [<suffers.s>]
      thwart: [<thwarts.s>]
      is: [is *3, "'s *2"]
      was: [is *28, "'s *20", looks, seems, has become]
      was_not: [isn't *5, is not *3, "'s not *3", is just not, "'s just not", isnt]
      did_not:
        [doesn't *8, can't *10, won't *8, does not *3, cannot *3, will not *2, refuses to, fails to, is unable to,
         isn't able to, can not, cant, wont, doesnt, will never, can never, can no longer, struggles to,
         just won't, can barely, doesn't want to]
      failing: [never <act.s> *2, isn't <act.ing> *2, is not <act.ing>, hasn't <act.done>, has trouble <act.ing>,
                no longer <act.s>]
      could_not: [can't *5, cannot *2, won't, cant, don't]
      did_not_ask: [doesn't, can't, won't]
      did_ask: [does, can]
      did: [does]
      plain_not: [doesn't, does not, won't]
      had: [has]
      was_not_done: [isn't, is not, can't be *2, cannot be, won't be]
      was_done: [is *3, can be *2, gets, will be]
      managed_to: [can *5, is able to, will, manages to, can easily]
      tried_to: [tries to, wants to *2, is trying to]
      no_luck: [can't, cannot, fails]
      person: [<someone>]
      story: [<explained> *5, <continued> *3, <possessed>]
      continued: [<happening> <then> it <does.s> <ending>]
      happening: [<S> <verb.s> <O>, <person> <handling.s>]
      reasoned: [<why.s>]
  voice:
    active *4:
      actor: [<S>]
      trier: [<alive> <S>]
      act: [<verb> <O>]
    handled:
      actor: [<person>]
      trier: [<person>]
      sentence: [<usual> *3, <opener> <tried> <afterthought><end>]   # people tell of their own attempts more
      act: [<by_hand>]
      by_hand: [<handling>]

lists:
  sentence: [<usual>]
  usual:
    - <opener> <event> <where><comma> <because> <reason> <afterthought><end> *36
    - <opener> <tried> <afterthought><end> *4
    - <plain> *8
    - <fronted> *3
    - <two_sentences> *3
    - <question> *2
    - <aside>
  fronted:
    - <because_first> <reason><comma_first> <event> <where><end> *8
    - it <was> so <cause> that <event><end>
    - <reason>, so <event><end>
  aside: ['" <event> <because> <reason>. "', <event> ( <because> <reason> )<end>, <although> *2]
  although: [<event><comma> <though> it <was> <degree> <despite><end>]
  though: [even though *3, although *2, though]
  two_sentences: [<opener> <event> <where><stop> <explaining> <reason> <afterthought><end>]

  where: ["*80", <when> *3, <in_place> *2, in time]
  when: [yesterday *2, today *2, last night, this morning, that day, again, this time,
         last week, after dinner, on Monday, at night]
  opener:
    - "*100"
    - <when> <comma> *2
    - <remark> *3
    - <opening_phrase> *8
    - <someone> <said> that *2
    - I <said>
    - <someone> <scene><and> *3
    - <because_of> <someone> <scene>, *2
  remark: ["in the end", "of course", "unfortunately,", "apparently", "well,", "so", "ok so",
           "after all that,", "as expected,", "once again"]
  said: [said, thought, noticed, found, saw, realized, heard, knew]
  scene: [went to the <shop>, came home, was in a hurry, waited for an hour, watched, had a plan, looked outside,
          was at the <site>, got up early, worked all day, needed more space, had been waiting for weeks, asked me for help,
          was getting ready for the <occasion>, had only two or three days, wanted to surprise them, always liked to try things,
          knew what they were doing, had some time to spare, was tidying up before the <occasion>, did not know who to ask]
  because_of: [when *3, after *2, while, once]
  occasion: [party, holidays, weekend, move, birthday, wedding, summer, winter, trip]
  and: [", and", ", but", " and", " but", "."]
  afterthought: ["*100", <when> *2, after all, by then, I think, ", sadly", and that was that, right now,
                 ", so <someone> <gave_up> *2", to begin with, for the <occasion>, as usual, at the time, after the long trip]
  gave_up: [went home, gave up, had to wait, called for help, bought another one, laughed]
  for_that: ["*80", to do so, for that, for the job, for him, for her, to move, to use]

  someone: [<name> *4, he *2, she *2, the <worker> *3, <owner> <relative> *2]
  anyone: [I *5, we *3, they, you, the <crew>]
  owner: [my *4, the *2, our, her, his]
  name: [Tom, Anna, Sam, Mary, John, Maria, Ben, Lucy, Jack, Emma, Sarah, Mike, Lisa, David, Kate, Paul, Sara, Alex,
         Ali, Mia, Leo, Priya, Omar, Chen, James, Jane, Bob, Alice, Jim, Dad, Mum, Mom, Grandma, Grandpa]
  relative: [sister, brother, friend, neighbour, neighbor, uncle, aunt, mother, father, son, daughter, cousin,
             roommate, boss, teacher, grandmother, grandfather, wife, husband]
  worker: [man *3, woman *3, boy *2, girl *2, child, kid, farmer, chef, cook, student, driver, worker, mechanic,
           builder, carpenter, plumber, gardener, doctor, nurse, player, artist, baker, lady, mover, toddler]
  crew: [movers, workers, children, kids, students, builders]

  comma: ["*2", ","]
  plain_comma: ["", ","]
  comma_first: [", *4", ""]
  stop: [". *6", ; *2, ",", ":", " -", "!"]
  end: [". *48", "*12", "! *3", "..."]
  because: [because *40, since *4, as *4, only because, simply because, just because, probably because, cause, cos,
            for, bc]
  because_first: [because *4, since *2, as]
  but: [", but *3", " but *4", ", yet"]
  however: ["however,", but, "unfortunately,", ""]
  answering: [because *3, "*2", maybe]
  explaining: ["*12", that 's because, this was because, I guess, maybe, clearly, the reason is that, I think]
  excess: [too *30, way too *3, far too *2, just too *2, much too, a bit too, a little too, simply too, still too,
           slightly too, already too, really too]
  already: ["*24", already, still]
  degree: ["*16", so *12, very *12, really *3, extremely, quite, pretty, rather, still,
           incredibly, super, surprisingly]
  quite: ["*40", quite, really]
  very: [very *3, that, really, so]
  easily: ["*32", easily *3, finally *2, quickly, just, happily, successfully, soon, completely, eventually, really]
  with_ease: ["*48", easily *3, with ease, perfectly, without trouble, without any problem, in seconds, quickly,
              safely, nicely, at once, just fine, well]
  trouble: [trouble, problem, difficulty]

  # Tells two nouns apart that are otherwise the same: "the red box", "the blue box".
  label: [red, blue, green, yellow, black, white, brown, grey, orange, pink, purple, first, second, left, right,
          old, new]
