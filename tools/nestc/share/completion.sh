# shellcheck shell=bash
# Bash completion for nestc. The options and their values are read from --help.

_nestc_choices() {
  local nestc=$1 word=$2 options earlier
  options=$("$nestc" --help | sed -n 's/^  \(-[^ ]*\).*/\1/p')
  case $word in
    --checks=*)
      earlier=${word#*=} # the part of the list that is complete
      earlier=${earlier%"${earlier##*,}"}
      "$nestc" --help | sed -n "/^Checks/,\$s/^  \([a-z]\+\).*/$earlier\1 ${earlier}no-\1/p"
      ;;
    -*=*) sed -n "s/^${word%%=*}=\([a-z]\)/\1/p" <<<"$options" | tr '|' '\n' ;;
    *) sed -E 's/=.*/=/; s/^(-d|-l|-F.).+/\1/; /^-O/s/\|/ -O/g; /^-M/s/\|/ -M/g' <<<"$options" ;;
  esac
}

_nestc() {
  local word=${COMP_LINE:0:COMP_POINT}
  word=${word##* }
  COMPREPLY=()
  if [[ $word =~ ^-[A-Za-z0-9-]*(=[a-z0-9_,-]*)?$ ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$(_nestc_choices "$1" "$word")" -- "${word#*=}")
  elif ((COMP_CWORD == 1)); then
    mapfile -t COMPREPLY < <(compgen -W 'run explain trace' -- "$word" && compgen -f -- "$word")
    compopt -o filenames 2>/dev/null || true
  fi
  if [[ ${COMPREPLY[0]:-} == *= ]]; then compopt -o nospace 2>/dev/null || true; fi
}

complete -o default -F _nestc nestc
