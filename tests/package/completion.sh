#!/usr/bin/env bash
# Tries the man page and each shell's completion against --help: completion.sh PROGRAM
set -euo pipefail
program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export HOME=$work LC_ALL=C.UTF-8
unset XDG_CONFIG_HOME XDG_DATA_HOME
cd "$work"

fail() { echo "FAIL: $*" >&2; exit 1; }

# So that fish does not set out to read every man page.
mkdir -p .local/share/fish/generated_completions scripts games/{cove,"coral reef"}
touch games/{cod.tide,cod.txt,Cave.tprefab}
for kind in man bash fish; do "$program" --generate $kind >scripts/$kind; done
"$program" --generate zsh >scripts/_tidepool
cd games

# Each prints what it offers at the end of the line $1.

offers_of_bash() (
    set +e
    # shellcheck source=/dev/null
    source ../scripts/bash
    read -ra COMP_WORDS <<<"$1"
    [[ $1 != *' ' ]] || COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _tidepool tidepool "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    printf '%s\n' "${COMPREPLY[@]}"
)

offers_of_fish() {
    # shellcheck disable=SC2016
    fish --no-config -c 'source ../scripts/fish; complete -C $argv[1]' "$1" | cut -f1
}

# Only its line editor completes, so it gets a terminal, and notes each word that is offered.
offers_of_zsh() {
    timeout 60 zsh -f -s "$1" <<'END'
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath+=(~/scripts); autoload compinit; compinit -u -C; : >~/offers
compadd() { local -a found; [[ $* == *-[OAD]\ * ]] || builtin compadd -O found "$@"; print -rl -- $found >>~/offers; builtin compadd "$@" }
offer() { zle complete-word; exit }; zle -N offer; bindkey "^I" offer; print ready$((1 + 1))'
zpty -r shell seen '*ready2*'
zpty -w -n shell "$1"$'\t'
while zpty -r shell seen; do :; done
cat ~/offers
END
}

# expect LINE WORDS: each shell offers just those, which are sorted.
expect() {
    local shell offers
    for shell in bash zsh fish; do
        offers=$("offers_of_$shell" "$1" | sed 's/[/\\]//g; /^$/d' | sort -u | paste -sd,)
        [[ $offers == "$2" ]] || fail "after '$1', $shell offers '$offers' and not '$2'"
    done
}

expect 'tidepool sch' schedule
expect 'tidepool run co' 'cod.tide,coral reef,cove'
expect 'tidepool open Ca' Cave.tprefab
expect 'tidepool new co' 'coral reef,cove'
expect 'tidepool run cove --instruction-set av' avx2,avx512
expect 'tidepool run --ticks co' ''

page=$(groff -man -ww -Tascii -P-cbou -rLL=200n ../scripts/man 2>../warnings)
[[ ! -s ../warnings ]] || fail "$(<../warnings)"
commands=$("$program" --help | sed -n '/^Commands:/,$s/^  \([a-z]\+\) .*/\1/p')
[[ $commands == *run* ]] || fail "--help lists no commands"
for command in '' $commands; do
    options=$("$program" ${command:+"$command"} --help | sed -n 's/^  \(-.,\)\?\(--[a-z-]*\).*/\2/p' | sort)
    expect "tidepool ${command:+$command }--" "$(paste -sd, <<<"$options")"
    for option in $options; do
        [[ $page == *" $option"[$' \n']* ]] || fail "the man page lacks $option"
    done
done
