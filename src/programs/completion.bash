# shellcheck shell=bash
# Bash completion for tzaar, tzaar-match and tzaar-waltz. Commands, flags and keys come from each
# program's --help. Where nothing is offered, bash completes file names.

# _tzaar_choices FLAG PROGRAM: the values of a flag that has only a few.
_tzaar_choices() {
    case ${2##*/}:${1##*-} in
    tzaar-match:resign) return ;;
    esac
    case ${1##*-} in
    start) echo fixed random balanced tournament ;;
    level) echo {1..10} ;;
    ponder | resign) echo true false ;;
    simd) echo auto portable sse4 avx2 avx512 ;;
    eval) echo network handwritten ;;
    to) if [[ ${COMP_WORDS[1]} == review ]]; then echo html json sgf text; else echo sgf position waltz; fi ;;
    tournament) echo roundrobin gauntlet ;;
    esac
}

# _tzaar_from_help PATTERN COMMAND...: the words that match, of those that head a line of its help.
_tzaar_from_help() {
    "${@:2}" --help 2>/dev/null | sed -En '1,/^$/d; /^(Ex|Limits)/,/^$/d; s/^ {2,6}([^ ])/\1/p' |
        sed 's/  .*//' | tr ' ' '\n' | grep -Eo -e "^$1"
}

# Bash splits KEY=VALUE at the sign, so this looks back for the flag that the word belongs to.
_tzaar_match_words() {
    local at=$((COMP_CWORD - 1))
    while ((at > 1)) && [[ ${COMP_WORDS[at]} != -* ]]; do at=$((at - 1)); done
    case ${COMP_WORDS[at]/#--/-} in
    -engine | -each | check) _tzaar_from_help '[a-z]+[=.]' "$1" ;;
    -sprt) echo elo0= elo1= alpha= beta= model= ;;
    -resign) echo movecount= score= twosided= ;;
    *) ((COMP_CWORD > 1)) || echo book check report ;;
    esac
}

_tzaar() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 words=
    local -a command=("$program")
    if [[ ${program##*/} == tzaar && $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} != -* ]]; then
        command+=("${COMP_WORDS[1]}")
    fi
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $previous != -* ]] || words=$(_tzaar_choices "$previous" "$program")

    if [[ -n $words || $3 == = || ${COMP_WORDS[COMP_CWORD]} == = ]]; then
        :
    elif [[ $word == -* ]]; then
        words=$(_tzaar_from_help '--?[a-z][-a-z]+' "${command[@]}")
    elif [[ ${program##*/} == tzaar-match ]]; then
        words=$(_tzaar_match_words "$program")
    elif [[ ${program##*/} == tzaar && $COMP_CWORD -eq 1 ]]; then
        words=$(_tzaar_from_help '[a-z]+$' "$program")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    [[ ${COMPREPLY[0]-} != *[=.] ]] || compopt -o nospace 2>/dev/null || :
}

complete -o default -F _tzaar tzaar tzaar-match tzaar-waltz
