#!/bin/sh
# scripts/run, on a tiny stand-in for the project, with stand-ins for the system's tools.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

unset TZAAR_BUILD CC
project="$scratch/a project"
mkdir -p "$project/scripts" "$project/src" "$project/tests" "$project/examples"
for file in run build.sh packages.sh; do cp "$TZAAR_SOURCE/scripts/$file" "$project/scripts"; done
touch "$project/configure.ac" "$project/Makefile.am"

# program PATH: makes a script of standard input.
program() {
    { echo '#!/bin/sh' && cat; } >"$1" && chmod +x "$1"
}

# Each step of this build chatters, eats its input, and leaves a line in the file "steps".
export STEPS="$scratch/steps"
program "$project/configure" <<'END'
echo configure | tee -a "$STEPS"
cat
printf 'tzaar: ../../src/tzaar\n\techo make | tee -a "$$STEPS"; cat; sleep 1; $? </dev/null\n' >Makefile
printf '\tcp $? $@\n' >>Makefile
END
program "$project/src/tzaar" <<'END'
echo "$# $* $(cat) $(basename "$PWD")"
END

# The compiler finds every header but those that the file "absent" names.
export ABSENT="$scratch/absent"
echo none >absent
program bin/cc <<'END'
! grep -qf "$ABSENT"
END
program bin/id <<'END'
echo 1000
END
program bin/sudo <<'END'
echo "sudo $1" >>"$STEPS"
[ -z "${NEEDS_PASSWORD-}" ] && shift && exec "$@"
END
program bin/apt-get <<'END'
echo "apt-get $*" | tee -a "$STEPS"
cat
case $* in *install*) echo none >"$ABSENT" ;; esac
END

echo jansson.h >absent
NEEDS_PASSWORD=yes "$project/scripts/run" </dev/null >output 2>errors && fail "it ran without Jansson"
expect_text errors 'apt-get install libjansson-dev'
expect_text steps 'sudo -n'
[ ! -s output ] || fail "chatter: $(cat output)"

mkdir elsewhere
ln -s "$project/scripts/run" elsewhere/link
rm steps
for copy in 1 2 3 4; do
    (cd elsewhere && echo "input$copy" | ./link 'a b' c >"../output$copy" 2>"../errors$copy") &
done
wait
for copy in 1 2 3 4; do
    [ "$(cat "output$copy")" = "2 a b c input$copy elsewhere" ] ||
        fail "copy $copy: $(cat "output$copy" "errors$copy")"
done
[ "$(grep -c 'install libjansson-dev$' steps)" -eq 1 ] || fail "not one install: $(cat steps)"
[ "$(grep -Ec '^(configure|make)$' steps)" -eq 2 ] || fail "not one build: $(cat steps)"

echo again | "$project/scripts/run" >output 2>errors
[ ! -s errors ] || fail "an up-to-date run said: $(cat errors)"

echo 'echo broken source; exit 1' | program "$project/src/tzaar"
"$project/scripts/run" </dev/null >output 2>errors && fail "it ran a stale program"
expect_text errors 'broken source'
[ ! -s output ] || fail "chatter: $(cat output)"

echo 'echo mended' | program "$project/src/tzaar"
[ "$("$project/scripts/run" </dev/null 2>errors)" = mended ] || fail "no rebuild: $(cat errors)"
