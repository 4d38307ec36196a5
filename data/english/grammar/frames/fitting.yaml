frames:
  fit in *8:
    verbs: [fit in *16, fit into *10, fit inside *3, go in *3, go into *3]
    handling: [put <S> in <O> *10, fit <S> in <O> *5, fit <S> into <O> *3, put <S> into <O> *3, pack <S> in <O>, get <S> into <O> *3,
               store <S> in <O> *3, keep <S> in <O>, place <S> in <O>, squeeze <S> into <O>, stuff <S> into <O>, hide <S> in <O>,
               put <S> inside <O>, carry <S> in <O>, use <O> to store <S>]
    mishaps: [stick out of]
    suffers: [hold *3, have room for, contain, accommodate]
    subject: {nouns: [<item>, <item>, <food>, <clothing>], traits: [small, slim, short], too: [tall *5], merit: [folded, flat]}
    object: {nouns: [<container>, pot, jar, oven, fridge, tin], traits: [big, wide, roomy, deep], too: [low]}
  fit in a room *2:
    verbs: [fit in *12, fit into *5, go in *3, go into, fit inside]
    handling: [put <S> in <O> *5, move <S> into <O> *3, get <S> into <O> *3, fit <S> in <O> *3, load <S> into <O>, install <S> in <O>,
               bring <S> into <O>, set up <S> in <O>, build <S> in <O>, load <S> onto <O>, add <S> to <O>]
    suffers: [hold, have room for, accommodate]
    subject: {nouns: [<furniture>], traits: [small, slim, short], too: [tall *5, heavy]}
    object: {nouns: [<room>, van *3, car *3, truck *2, trailer], traits: [big, wide, roomy], too: [low *2]}
  park *2:
    verbs: [fit in *8, fit into *3, park in *5, get into *5, pull into, back into, drive into, enter, squeeze into]
    handling: [park <S> in <O> *8, get <S> into <O>, back <S> into <O>, drive <S> into <O>]
    alive: [""]
    subject: {nouns: [<car>], traits: [small, slim, short], too: [tall *5]}
    object: {nouns: [garage *6, parking space *2, space *2, spot *2, driveway, car park, parking lot, shed, hangar, (carport)],
             traits: [big, wide, roomy], too: [low *3], fault: [locked, closed, taken, occupied]}
  fit through *6:
    verbs: [fit through *10, go through *8, get through *5, pass through *3, squeeze through, come through, get past]
    handling: [get <S> through <O> *8, carry <S> through <O> *3, move <S> through <O> *3, push <S> through <O>, fit <S> through <O>,
               carry <S> up <O>, take <S> through <O>, bring <S> through <O>, get <S> out of <O>]
    mishaps: [get stuck in *3, jam in, get wedged in]
    subject: {nouns: [<furniture>, <car>, box, crate], traits: [small, slim], too: [tall *6, long *3, heavy]}
    object: {nouns: [<opening>], traits: [big, wide], too: [low *6], fault: [blocked, locked, closed], merit: [open]}
  slip through *2:
    verbs: [fall through *2, go through *5, fit through *3, go into *5, fit in *3, fit into *3, slide into, drop through, pass through,
            slip through, fall into, roll into, fall out of, slide through, slip out of]
    handling: [push <S> through <O> *3, put <S> in <O>, insert <S> into <O> *3, plug <S> into <O>, slide <S> into <O>, drop <S> into <O>,
               thread <S> through <O>, post <S> through <O>, screw <S> into <O>, throw <S> through <O>]
    mishaps: [get stuck in *2, jam in, clog]
    subject: {nouns: [<trinket>], traits: [small, slim], too: [long], fault: [bent *2]}
    object: {nouns: [<slot>], traits: [big, wide], fault: [blocked, clogged]}
  squeeze in *4:
    verbs: [fly through, swim through, get into *5, fit in *5, squeeze through *5, get through *5, crawl into *3, go into *3, enter *3, squeeze into, get out of,
            fit through *3, crawl through, slip through, escape through, climb into, go through, get in, sneak into, get inside]
    mishaps: [get stuck in]
    alive: [""]
    subject: {nouns: [<creature>], traits: [small, brave], too: [fat *10, chubby *2, plump, wide *2, tall *2],
              enough: [thin *4, slim *2, skinny *2, flexible, clever *2]}
    object: {nouns: [<den>, <opening>, cat flap, pipe], traits: [big, wide, open], too: [low *2, dark *3, full, cramped, crowded]}
  pass under *2:
    verbs: [go under *8, fit under *8, pass under *5, get under *3, drive under, slide under, fit beneath, sail under, roll under,
            crawl under, fit below, fit underneath]
    handling: [push <S> under <O>, put <S> under <O>, slide <S> under <O>, store <S> under <O>]
    mishaps: [get stuck under *2, scrape]
    alive: [""]
    subject: {nouns: [<car>, boat, ship, box *2, suitcase, chair, crate, dog], traits: [small], too: [tall *12, high *4, thick],
              enough: [short *3, flat], fault: [taller]}
    object: {nouns: [bridge *5, bed *2, table *2, arch, barrier, desk, sofa, gate, fence, seat, ceiling, (lintel)],
             traits: [big], too: [low *14, narrow *2], enough: [high *5], fault: [lower]}
  fit on *2:
    verbs: [fit on *12, go on *3, fit onto, fit between]
    handling: [put <S> on <O> *8, fit <S> on <O> *3, place <S> on <O> *3, hang <S> on <O>, set <S> on <O>, lay <S> on <O>, mount <S> on <O>]
    suffers: [have room for]
    subject: {nouns: [<item>, TV, cake, pizza, rug], traits: [small, slim, short, light], too: [tall *4]}
    object: {nouns: [shelf *5, table *3, desk *2, wall *2, tray, plate, stand, counter, page, bookshelf, mantelpiece, (pedestal)],
             traits: [big, wide, roomy], too: [flimsy, weak, low]}
  store data:
    verbs: [fit on *8, fit in, fit onto, download to, install on, upload to]
    handling: [save <S> to <O> *3, copy <S> to <O> *3, store <S> on <O>, install <S> on <O>, download <S> onto <O>, save <S> on <O>,
               attach <S> to <O>]
    suffers: [hold *2, store *2, have room for]
    subject: {nouns: [file *4, video *2, game *2, app, photo, movie, update, backup, document, program, database, film, (podcast)],
              traits: [small, short], fault: [corrupted, corrupt]}
    object: {nouns: [disk *2, hard drive *2, memory stick, memory card, phone *2, laptop, drive, USB stick, server, CD, (diskette)],
             traits: [big], too: [full *8, old *2], merit: [empty *3], fault_verb: [have no space left]}
  fit a schedule:
    verbs: [fit in *3, fit into *3]
    handling: [fit <S> into <O> *3, add <S> to <O>, squeeze <S> into <O>, include <S> in <O>, write <S> on <O>]
    subject: {nouns: [meeting, lesson, talk, story, essay, article, speech, poem, title, chapter, word, (seminar)],
              traits: [small, short], too: [lengthy, wordy], enough: [brief]}
    object: {nouns: [schedule *2, programme, timetable, page, column, newspaper, calendar, day, (itinerary)],
             traits: [big], too: [full *3, busy *2, tight *2, packed], merit: [empty, free]}
  wear *2:
    verbs: [fit over *3, stretch over, slip over, go around, fit around, slide onto]
    handling: [pull <S> over <O>, get <S> over <O>]
    subject: {nouns: [<band>, <clothing>], too: [tight *8, snug, stiff, small *8, tiny], enough: [stretchy *2, loose *2, elastic],
              fault: [shrunk], fault_verb: [shrink]}
    object: {nouns: [<body_part>, dog, doll, baby, teddy bear, mannequin], too: [big *6, large *2, fat *4, swollen *4, chubby *2, plump *2, thick *2],
             enough: [slim *2, thin *2, slender], fault_verb: [grow]}
  slip off:
    verbs: [slip off *5, fall off *5, slide off *3, come off, drop off]
    overly: [too]
    subject: {nouns: [<band>], enough: [loose *5, big *5, large *3, wide, baggy], too: [tight *3, snug]}
    object: {nouns: [<body_part>], enough: [thin *5, small *5, slim, skinny, tiny, slippery], too: [fat, swollen, thick]}
  pour into *2:
    verbs: [fit in *3, fit into, go into, stay in]
    handling: [pour <S> into <O> *8, empty <S> into <O> *3, keep <S> in <O>, tip <S> into <O>, serve <S> in <O>]
    mishaps: [spill out of, leak out of, overflow]
    suffers: [hold *3]
    subject: {nouns: [<drink>, oil, paint, honey, sauce, batter, jam], too: [hot *5, thick *4, sticky, plentiful, frothy],
              enough: [cool *2, runny *2], fault: [frozen *2, boiling *2]}
    object: {nouns: [<vessel>], traits: [big, deep], too: [full *6, narrow *2, leaky], fault: [cracked *2, broken, leaking, sealed],
             merit: [empty *3], fault_verb: [have a hole]}
  nest *2:
    verbs: [fit in *3, fit inside, fit into, go into]
    handling: [put <S> in <O>]
    holder: [box *4, bag *2, cup *2, bowl, case, pot, crate, suitcase, basket, jar, bucket, tube, envelope, bin, block, ball, ring]
    modifier: [""]
    subject: {nouns: [<label> <holder>], traits: [small, slim]}
    object: {nouns: [<label> <same>], traits: [big, wide]}
  settle in *2:
    verbs: [sleep in *5, sleep on *5, lie on *3, sit on *3, stay in *3, hide in *3, curl up in, rest on, lie in, hide under, nest in,
            lie down on, shelter in, live in, go back to, nap on, hide behind]
    mishaps: [abandon]
    alive: [""]
    subject: {nouns: [<pet>, <critter>, hen, bird], too: [restless *3, excited, playful, energetic, nervous],
              enough: [tired *5, sleepy *4, lazy], merit: [exhausted *2, scared *3, frightened *2, afraid, shy]}
    object: {nouns: [basket *2, bed *2, box *2, blanket, cushion, sofa, mat, rug, kennel, nest, pillow, bush, cave, shoe, (beanbag)],
             too: [hard *3, wet *3, dirty *2, damp, lumpy, uncomfortable *2, noisy, smelly],
             enough: [soft *4, comfortable *4, cozy *2, cosy *2, warm *3, dry, comfy, safe, shady, dark], merit: [sheltered]}
  suit:
    verbs: [fit *12, suit]
    subject: {nouns: [<band>, <clothing>], too: [tight *8, loose *4, baggy *2, snug, itchy], enough: [stretchy *2, elastic], fault: [shrunk],
              fault_verb: [shrink]}
    object: {nouns: [<body_part>, dog, doll, baby, teddy bear, mannequin], too: [swollen *4, chubby *2, plump *2, bony, muscular, furry],
             enough: [dainty], fault_verb: [grow]}
