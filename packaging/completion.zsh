#compdef kifolio kifolio-cli
# Commands and options come from the programs' own help.
local -a command=("${${(Q)words[1]}/#\~\//$HOME/}") subcommands options_found
local word
for word in "${(@)words[2,CURRENT-1]}" ''; do
    subcommands=(${(f)"$($command --help 2>/dev/null | sed -n '/^Subcommands:/,/^$/s/^  \([a-z-]*\)  */\1:/p')"})
    [[ -n $word && -n ${(M)subcommands:#$word:*} ]] || break
    command+=($word)
done
if compset -P 1 '--*='; then
    _files
elif [[ $PREFIX == -* ]]; then
    options_found=(${(f)"$($command --help 2>/dev/null | sed -n 's/^  \(-[a-z], \?\)\?\(--[a-z0-9-]*\).*/\2/p')"})
    _describe option options_found
elif (( $#subcommands )); then
    _describe command subcommands
else
    _files
fi
