# Bash completion for spellweld. Commands, options and choices are read from its own help.

# Prints the choices for option $1, which help $2 gives as "a|b|c" or as "a, b or c".
_spellweld_choices()
{
    local usage="\[$1 ([a-z|]+)\]" listed=$'\n'"  $1 [A-Z]+ +(([a-z0-9]+, )*[a-z0-9]+ or [a-z0-9]+)"$'\n'
    if [[ $2 =~ $usage ]]; then
        echo "${BASH_REMATCH[1]//|/ }"
    elif [[ $2 =~ $listed ]]; then
        local choices=${BASH_REMATCH[1]//,/}
        echo "${choices/ or / }"
    fi
}

# Prints what may follow the words $2..., the command first, for program $1.
_spellweld_words()
{
    case ${*:2} in
    '') "$1" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p' ;;
    data) echo list export ;;
    'data list') echo spells welds tomes enemies items charms effects tracks ;;
    fx) "$1" data list effects | awk '{ print $1 }' ;;
    music) "$1" data list tracks | awk '{ print $1 }' ;;
    export | watch) echo last ;;
    esac 2>/dev/null
}

_spellweld()
{
    local program=${1/#\~/$HOME} word=${2#=} previous=$3 help offers='' paths='' words=() i
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    help=$("$program" --help 2>/dev/null)
    for ((i = 1; i < COMP_CWORD; i++)); do
        if [[ ${COMP_WORDS[i]} == [-=]* ]]; then
            # Steps over an option's value.
            [[ $help =~ \ \ "${COMP_WORDS[i]}"\ [A-Z] || ${COMP_WORDS[i]} == = ]] &&
                [[ ${COMP_WORDS[i + 1]} != = ]] && ((++i))
        else
            words+=("${COMP_WORDS[i]}")
            help=$("$program" help "${words[0]}" 2>/dev/null)
        fi
    done

    if [[ $previous == --* && $help =~ \ \ "$previous"\ ([A-Z]+) ]]; then
        case ${BASH_REMATCH[1]} in
        FILE) paths=-f ;;
        DIR) paths=-d ;;
        *) offers=$(_spellweld_choices "$previous" "$help") ;;
        esac
    elif [[ $word == -* ]]; then
        offers=$(sed -n 's/^  \(--[a-z-]*\) .*/\1/p' <<<"$help")
    elif [[ ${words[*]} == check || ${words[*]} == 'data export' ]]; then
        paths=-d
    elif [[ ${words[*]} == backup || ${words[*]} == restore || ${words[*]} == export && $word == *[./]* ]]; then
        paths=-f
    else
        offers=$(_spellweld_words "$program" "${words[@]}")
    fi

    [[ $paths ]] && compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen $paths -W "$offers" -- "$word")
}

complete -F _spellweld spellweld
