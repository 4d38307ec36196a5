# Free wordings: something happens, and then comes a reason or a sequel. A frame asks for them with
# `sentence: [<story>]`, or <plural_story>, or <human_story>.
optional:
  events: a whole clause in the past tense, with S and O in it
  gives: S lent O a gift
  gift: what S lends, shows or asks

cues:
  quality: [quality]            # it was very ...
  state: [quality, state]       # it was ...
  why: [why]                    # because it had no wheels, written `have no wheels`
  does: [does]                  # and it shattered, written `shatter`
  done_to: [done_to]            # and she repaired it
  part: [part]                  # its tail
  owned: [owned]                # because its brakes had failed
  clause: [clause]              # these three hold the pronoun itself, so that gender or number decides
  him: [him]
  his: [his]

lists:
  explained:
    - <opener> <happening> <for> it <is> <how> <quality> <ending> *8
    - <opener> <happening> <for> it <is> <already> <state> <ending> *10
    - <opener> <happening> <for> it <reasoned> <ending> *10
    - <because_first> it <is> <state>, <happening><end>
    - <because_first> it <reasoned>, <happening><end>
  continued:
    - <opener> <happening> <then> it <soon> <does.past> <ending> *16
    - <opener> <happening> <then> it <got> <done_to.done> <ending> *2
    - <opener> <happening> <then> it was <state> <ending> *2
    - <happening> <for> it had <does.done><end>
    - <once> <happening>, it <does.past><end>
    - <happening> <then> it <began> <does><end>
    - <happening> <so> <bystander> <done_to.past> [it] <ending> *4
    - <happening> <so> <bystander> <had_to> <done_to> [it] <ending>
  possessed:
    - <opener> <happening> <for_or_then> [its] <part> <part_did><end> *3
    - <happening> <so> <bystander> <noticed> [its] <part><end>
    - <opener> <happening> <for_or_then> [its] <owned><end> *4

  plural_story:
    - <plural_event> <for> [they] were <how> <quality> <ending> *3
    - <plural_event> <for> [they] were <state> <ending> *3
    - <plural_event> <for> [they] <why.past> <ending> *3
    - <plural_event> <then> [they] <does.past> <ending> *4
    - <plural_event> <so> <bystander> <done_to.past> [them] <ending> *2
    - <plural_event> <for_or_then> [their] <part> <part_did><end> *2
    - <plural_event> <for_or_then> [their] <owned><end> *2
  plural_event: [<lead_in> <Ss> <verb.past> <Os> *12, <Os> were <passives.done> by <Ss>]

  # He, she and they come from one list of deeds and cues, so nothing that people do goes with one gender.
  human_story:
    - <he_event> <for> [he] <human_reason> <ending> *12
    - <she_event> <for> [she] <human_reason> <ending> *12
    - <they_event> <for> [they] <plural_reason> <ending> *6
    - <he_event> <then> [he] <does.past> <ending> *3
    - <she_event> <then> [she] <does.past> <ending> *3
    - <they_event> <then> [they] <does.past> <ending> *2
    - <he_event> <so> <onlooker> <done_to.past> [him]<end> *2
    - <she_event> <so> <onlooker> <done_to.past> [her]<end> *2
    - <they_event> <so> <onlooker> <done_to.past> [them]<end>
    - <he_event> <for> [his] <owned><end> *2
    - <she_event> <for> [her] <owned><end> *2
    - <they_event> <for> [their] <owned><end>
  he_event:
    - <lead_in> <subject.he> <verb.past> <object.he> <rest> *8
    - <lead_in> <subject.he> <gives.past> <object.he> <gift> *6
    - <object.he> was <passives.done> by <subject.he>
  she_event:
    - <lead_in> <subject.she> <verb.past> <object.she> <rest> *8
    - <lead_in> <subject.she> <gives.past> <object.she> <gift> *6
    - <object.she> was <passives.done> by <subject.she>
  they_event:
    - <lead_in> <subject.they> <verb.past> <object.they> <rest> *8
    - <lead_in> <subject.they> <gives.past> <object.they> <gift> *6
    - <object.they> were <passives.done> by <subject.they>
  human_reason: [was <how> <quality> *2, was <state> *3, <why.past> *6]
  plural_reason: [were <how> <quality> *2, were <state> *3, <why.past> *6]
  rest: ["*24", <when> *2, <in_place>, at work, after class, on the phone]

  for: [because *36, ", because *6", since *4, as *4, ". *6", when *3, after *2, ", but *2", although, ", even though", while,
        ;, ", as", ", and"]
  then: [and *20, ", and *8", until *10, ", but *6", but *2, ", so *5", ". *6", before *3, when *2, after *2, and then *2, as,
         so that, ". Then", till, ", and then", once, as soon as]
  so: [", so *5", and *4, ", and *3", ", but *2", before, until, ".", and then]
  for_or_then: [<for>, <then>]
  once: [when *3, after *2, as soon as, once]
  how: ["*10", too *8, very *4, so *4, really, quite, extremely, rather, still]
  soon: ["*50", soon *2, finally *2, suddenly, quickly, immediately, slowly, eventually, almost, nearly, still, just, never]
  got: [was *6, got, had to be *2, had been]
  began: [started to *2, began to *2, didn't *2, would, might, was about to]
  had_to: [had to *3, decided to *2, tried to, couldn't, didn't, wanted to]
  bystander: [I *5, we *4, they *2, <someone> *6, someone, nobody]
  onlooker: [we *4, I *3, everyone *2, the police, the teacher, the judge, the boss, people]
  noticed: [noticed *3, saw *2, checked *2, looked at, admired, examined, liked, studied, talked about, changed]
  part_did: [looked odd, had changed, got damaged, needed attention, mattered, surprised us, seemed fine, caught my eye,
             stood out, had gone, failed, suffered, broke, looked good, moved, caused trouble]
  ending: [<end> *20, <tail><end> *3]
  tail: [<when> *4, <in_place> *3, at once, at last, for a while, for hours, all day, at the time, in the end, as usual,
         by then, too, anyway, of course, in fact, as we expected, later, right away, after all,
         on the way, for good, to our surprise, that evening, the next day, that night]
  lead_in: ["*60", <when> <comma> *2, <remark> *2, <opening_phrase> *3]   # names no person that "he" could mean
