#include "search/searching.h"

#include "rules/start.h"

int searcher_setup(void **state) {
    *state = searcher_create(1, 1, NULL);
    return *state == NULL;
}

int searcher_teardown(void **state) {
    searcher_destroy(*state);
    return 0;
}

SearchRequest request_for(uint64_t nodes) {
    return (SearchRequest){.nodes = nodes};
}

const SearchReport *think(Searcher *searcher, const Position *position, SearchRequest request) {
    static SearchReport report;
    searcher_forget(searcher);
    searcher_think(searcher, position, &request, &report);
    assert_true(report.line_count >= 1);
    for (Line *line = report.lines; line < report.lines + report.line_count; line++) {
        Position later = *position;
        assert_true(line->turn_count >= 1);
        for (int i = 0; i < line->turn_count; i++) {
            Colour mover = later.mover;
            assert_true(turn_play(&later, &line->turns[i], NULL));
            assert_int_not_equal(later.mover, mover);
        }
    }
    return &report;
}

int wins_of(Searcher *searcher, SearchRequest first, SearchRequest second, int starts) {
    int wins = 0;
    for (int game = 0; game < 2 * starts; game++) {
        Colour colour = (Colour)(game % 2);
        Position position;
        position_start(&position, START_RANDOM, (uint64_t)game / 2);
        while (!position_is_over(&position)) {
            SearchRequest request = position.mover == colour ? first : second;
            Turn turn = think(searcher, &position, request)->lines[0].turns[0];
            turn_play(&position, &turn, NULL);
        }
        wins += position_outcome(&position).winner == colour;
    }
    return wins;
}
