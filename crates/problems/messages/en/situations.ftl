contrast-all = The program { $errs } on all { $failing } boards { $which }, and on { $elsewhere ->
        [0] none
       *[other] only { $elsewhere }
    } of the other { $without }.
contrast-some = The program { $errs } on { $failing } of the { $with } boards { $which }, and on { $elsewhere ->
        [0] none
       *[other] only { $elsewhere }
    } of the other { $without }.
errs-any = is wrong
errs-false-win = claims a win that is not there
errs-missed-win = misses the shortest win
scope-reached = { $dir ->
        [any] with a tilt in which { $what }
       *[other] with a tilt { $dir } in which { $what }
    }
scope-needed = { $dir ->
        [any] whose shortest win needs a tilt in which { $what }
       *[other] whose shortest win needs a tilt { $dir } in which { $what }
    }

## What a tilt does

situation-blue-falls = blue falls
situation-blue-falls-alone = blue falls and red does not
situation-both-fall = both marbles fall
situation-both-fall-apart = both marbles fall from apart
situation-both-fall-touching = both marbles fall from side by side
situation-both-fall-red-first = red falls and then blue
situation-both-fall-blue-first = blue falls and then red
situation-hole-on-the-way = a marble falls with floor beyond the hole
situation-meet = one marble stops the other
situation-meet-red-behind = red stops behind blue
situation-meet-blue-behind = blue stops behind red
situation-meet-rolling = the front marble rolls and then stops the other
situation-red-rolls-in = red rolls over floor and falls
situation-red-stops = red rolls and does not fall
situation-blue-moves = blue moves
situation-only-red-moves = only red moves
situation-only-blue-moves = only blue moves
situation-apart-in-line = the marbles end in one row or column without meeting
situation-win-in-line = red falls while blue stays in the same line
situation-crosses-start = a marble rolls onto a cell where one began
situation-crosses-blue-start = red rolls onto the cell where blue began

## Whole boards

situation-wide = with more columns than rows
situation-tall = with more rows than columns
situation-largest = of the largest sizes
situation-no-way = that cannot be won in any number of tilts
situation-one-tilt = that are won in one tilt
situation-several-tilts = that need three tilts or more
situation-late-win = that are won in { $tilts } tilts or more
situation-ten-tilts = that need exactly ten tilts
situation-over-ten-tilts = that need over ten tilts
situation-two-ways = with two ways to one position
situation-gargoyle = with a gargoyle
situation-no-gargoyle = with no gargoyle
situation-outer-wall = where a beam can reach the outer wall
situation-mirror-at-wall = where a mirror can send a beam to the outer wall
situation-obstacle = where a beam can meet an obstacle
situation-shut-in = where a gargoyle has obstacles both ways
situation-slash = where a beam can meet the mirror /
situation-backslash = where a beam can meet the mirror \
situation-linked = where a beam can reach another gargoyle
situation-linked-by-mirror = where a beam can reach another gargoyle through a mirror
situation-own-face = where mirrors can lead a beam round to its own gargoyle's other face
situation-own-side = where mirrors can lead a beam round to its own gargoyle's side
situation-several-groups = with several groups of gargoyles
situation-loop = where beams join gargoyles in a loop
situation-impossible = that are impossible
situation-rotation = that need a rotation
