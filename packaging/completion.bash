# Completion for kifolio and kifolio-cli. Commands and options come from the programs' own help.
_kifolio()
{
    local cur prev words cword
    _init_completion -s || return
    # The program is as it was typed, so it may have a tilde, quotes or backslashes.
    local program
    program=$(xargs printf %s <<<"$1" 2>/dev/null)
    local command=("${program/#\~\//$HOME/}") subcommands word
    for word in "${words[@]:1:cword-1}" ''; do
        subcommands=$("${command[@]}" --help 2>/dev/null | sed -n '/^Subcommands:/,/^$/s/^  \([a-z-]*\) .*/\1/p')
        [[ -n $word ]] && grep -qxF -- "$word" <<<"$subcommands" || break
        command+=("$word")
    done
    if [[ $cur == -* ]]; then
        local options
        options=$("${command[@]}" --help 2>/dev/null | sed -n 's/^  \(-[a-z], \?\)\?\(--[a-z0-9-]*\).*/\2/p')
        mapfile -t COMPREPLY < <(compgen -W "$options" -- "$cur")
    elif [[ -n $subcommands ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$subcommands" -- "$cur")
    else
        _filedir
    fi
}
complete -F _kifolio kifolio kifolio-cli
