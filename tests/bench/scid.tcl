# Scid's side of tests/bench/run: tkscid scid.tcl BASE STEPS
# STEPS has a step a line: the number of runs, a procedure of this file, and its arguments, between tabs.
# For each it prints the median of the seconds and what was found, between tabs.

proc measure {runs body} {
    for {set run 0} {$run < $runs} {incr run} {
        set start [clock microseconds]
        set found [uplevel 1 $body]
        lappend times [expr {([clock microseconds] - $start) / 1e6}]
    }
    list [lindex [lsort -real $times] [expr {$runs / 2}]] $found
}

proc opened {} {
    if {![info exists ::base]} { set ::base [sc_base open SCID4 $::path] }
    return $::base
}

proc setBoard {fen} {
    sc_game new
    sc_game startBoard $fen
}

proc searchHeaders {base terms} {
    sc_filter search $base dbfilter header -filter RESET {*}$terms
    sc_filter count $base dbfilter
}

proc import {runs file} {
    measure $runs {
        set base [sc_base create SCID4 $::path]
        sc_base import $base $file
        set games [sc_base numGames $base]
        sc_base close $base
        set games
    }
}

proc export {runs file} {
    set base [opened]
    measure $runs {
        sc_filter export $base dbfilter N+ $file PGN
        sc_filter count $base dbfilter
    }
}

proc headers {runs args} {
    set base [opened]
    measure $runs { searchHeaders $base $args }
}

proc material {runs args} {
    set base [opened]
    measure $runs {
        sc_search material -filter RESET -flip 0 {*}$args
        sc_filter count $base dbfilter
    }
}

# This is the search of the tree window, which is Scid's quickest for a position.
proc position {runs fen} {
    set base [opened]
    setBoard $fen
    measure $runs {
        sc_filter search $base tree board nocache
        sc_filter count $base tree
    }
}

# What is found is the games, and then the games of each move. The header filter is set beforehand.
proc explore {runs fen args} {
    set base [opened]
    set filter tree
    if {[llength $args] > 0} {
        searchHeaders $base $args
        set filter [sc_filter compose $base dbfilter tree]
    }
    setBoard $fen
    lassign [measure $runs {
        sc_filter search $base tree board nocache
        sc_tree stats $base $filter 0 frequency
    }] seconds table
    set found [sc_filter count $base $filter]
    foreach {- move games} [regexp -all -inline -line {^ *\d+: +([a-hKQRBNO]\S+)[^:]* (\d+):} $table] {
        append found " $move=$games"
    }
    list $seconds $found
}

lassign $argv path steps
set input [open $steps]
fconfigure $input -encoding utf-8
while {[gets $input line] > 0} {
    set arguments [lassign [split $line \t] runs step]
    if {[catch {$step $runs {*}$arguments} outcome]} {
        puts stderr "$step: $outcome"
        exit 1
    }
    puts [join $outcome \t]
}
exit 0
