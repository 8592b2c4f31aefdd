# Times Scid's search for each FEN of a file, once each: tkscid scid_positions.tcl BASE POSITIONS
# Prints "seconds<TAB>games" for each.
lassign $argv path list
set base [sc_base open SCID4 $path]
set input [open $list]
while {[gets $input fen] > 0} {
    sc_game new
    sc_game startBoard $fen
    set took [lindex [time {sc_filter search $base tree board nocache}] 0]
    puts "[expr {$took / 1e6}]\t[sc_filter count $base tree]"
}
sc_base close $base
exit 0
