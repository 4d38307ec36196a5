# Nothing fails here. One thing wins over another, and the cue either praises the winner or blames the loser.
frames:
  prefer *3:
    sentence:
      - <opener> <choice><comma> <because> <verdict><end> *8
      - <choice><stop> <verdict><end> *2
      - <because_first> <verdict><comma_first> <choice><end>
    verdict: [it <is> <just> <good> *7, it <is> <excess> <enough>]
    just: ["*12", really, clearly, just]
    choice:
      - <chooser> <chose> <S> <instead_of> <O> *6
      - <chooser> <replaced> <O> with <S> *3
      - <chooser> <liked> <S> <more> than <O> *3
      - <chooser> <liked> <O> less than <S>
      - <chooser> preferred <S> to <O> *2
      - <chooser> <chose> <S> <but_not> <O>
      - <chooser> switched from <O> to <S>
      - <chooser> <dropped> <O> and <chose> <S>
      - <S> <did_better> than <O>
    chooser: [<someone> *2, I, we]
    replaced: [replaced *4, swapped, had to replace]
    chose: [chose *4, took, used *2, bought *2, picked, kept, ordered, wore, went for, decided to use, decided to buy, wanted]
    instead_of: [instead of *5, rather than *2, over]
    but_not: [but not, and not]
    liked: [liked *3, enjoyed *2, loved, used, likes]
    more: [more *3, better *2]
    dropped: [sold, threw away, returned, gave away, got rid of]
    did_better: [was better *2, worked better, sold better, was more popular, lasted longer]
    subject:
      nouns: [<item>, <furniture>, <vehicle>, <food>, <clothing>, <gadget>]
      merit: [better *3, cheaper *3, newer *2, nicer, faster, new *2, modern, reliable, comfortable, beautiful, safer, easier, fresh *2, tasty,
              delicious, healthy, pretty, useful, fun, interesting, convenient, durable, stylish, affordable, lovely, sturdier, exciting]
      enough: [good, tempting]
    object:
      nouns: [<item>, <furniture>, <vehicle>, <food>, <clothing>, <gadget>]
      merit: [broken *3, worse *2, older *2, slower, damaged *2, worn out, useless, rotten, spoiled, disgusting, terrible, harder, uglier]
      enough: [old *4, expensive *4, ugly *2, slow *2, dirty *2, noisy, uncomfortable, boring *2, outdated, stale, bland, bitter, difficult *2,
               complicated, dangerous, unreliable, unhealthy, flimsy]
