# shellcheck shell=sh
# Builds under clang's sanitizers. Source this file after build.sh.

: "${root:?must name the checkout}"
export ASAN_OPTIONS=allocator_may_return_null=1 TSAN_OPTIONS=allocator_may_return_null=1
export UBSAN_OPTIONS=print_stacktrace=1

require_sanitizers() {
    require_build_tools && require libcmocka-dev:cmocka.h clang:clang llvm:llvm-symbolizer &&
        require "libclang-rt-dev:$(clang -print-resource-dir)/include/sanitizer"
}

# build_sanitized KIND TARGET...: as `build`, in .build/KIND, where KIND is address (with UBSan),
# thread or fuzz.
build_sanitized() {
    kind=$1
    build=$root/.build/$kind
    shift
    case $kind in
    address) sanitizers=address,undefined ;;
    fuzz) sanitizers=address,undefined,fuzzer-no-link ;;
    *) sanitizers=$kind ;;
    esac
    require_sanitizers || exit
    say "building in $build"
    locked "$kind" configure_tree "$kind" CC=clang CPPFLAGS=-DSANITIZED \
        CFLAGS="-O2 -gline-tables-only -fsanitize=$sanitizers -fno-sanitize-recover=all" || exit
    locked "$kind" make_tree "$build" "$@" || exit
}

# From here on, every program's reports go to files, for check_reports.
collect_reports() {
    rm -rf "$build/reports" && mkdir "$build/reports" || exit
    log_path=$(printf "log_path='%s'" "$build/reports/report")
    export ASAN_OPTIONS="$ASAN_OPTIONS:$log_path" UBSAN_OPTIONS="$UBSAN_OPTIONS:$log_path"
    export TSAN_OPTIONS="$TSAN_OPTIONS:$log_path"
}

# Shows the reports, and fails if there are any: a test may not notice that a child made one.
check_reports() {
    set -- "$build/reports"/*
    [ -e "$1" ] || return 0
    head -n 80 "$@" >&2
    return 1
}
