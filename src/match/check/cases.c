#include "match/check/cases.h"

#include <stddef.h>

#define FIXED "ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/tTTTT w 1"
#define BARE "...../....../......./......../......../......../......./....../..... w place"
#define ENDGAME "ZtRzT/rTtRzZ/TrZtRz./......../......../......../......./....../..... w 1"
/* Any capture by White wins. */
#define WON "ZzRrT/t...../......./......../......../......../......./....../..... w 1"

/* clang-format off */
#define GIVES(command, pattern) {command, pattern, EXPECT_MATCH}
#define TAKES(command) GIVES(command, "=")
#define REFUSES(command, cause) GIVES(command, "[?] " cause "*")
#define MOVES(colour) {"genmove " colour, NULL, EXPECT_TURN}
#define SETUP(position) TAKES("setup " position)
#define OPENING SETUP(FIXED), TAKES("play white a5-a4")
#define WIN SETUP(WON), TAKES("play white a1-a2")

const TestCase TEST_CASES[] = {
    {"protocol_version answers 2", FIRST, NULL, {GIVES("protocol_version", "= 2")}},
    {"list_commands answers", FIRST, NULL, {GIVES("list_commands", "= ?*")}},
    {"name answers", NEEDED, NULL, {GIVES("name", "= ?*")}},
    {"commands that arrive together are all answered", NEEDED, NULL,
     {{"name\nname\nprotocol_version", "= 2", EXPECT_BATCH}}},
    {"a reply carries its command's ID", OTHER, NULL,
     {GIVES("7 protocol_version", "=7 2"), GIVES("8 no_such_command", "[?]8 *")}},
    {"an unknown command is refused as such", OTHER, NULL,
     {REFUSES("no_such_command", "unknown command")}},
    {"blank lines and comments get no reply", OTHER, NULL,
     {GIVES("\n  \n# a comment\nprotocol_version # another", "= 2")}},
    {"CRLF and tabs are accepted", OTHER, NULL,
     {GIVES("protocol_version\r", "= 2"), GIVES("\tprotocol_version\t", "= 2")}},
    {"command names may be in any letter case", OTHER, NULL, {GIVES("Protocol_Version", "= 2")}},
    {"a line over 64 KiB gets one error", OTHER, NULL,
     {{"name", "[?] *", EXPECT_LONG_LINE}, GIVES("protocol_version", "= 2")}},
    {"newgame and setup start a game", NEEDED, NULL,
     {GIVES("newgame", "=*"), SETUP(FIXED), SETUP(ENDGAME)}},
    {"play takes legal turns", NEEDED, NULL,
     {OPENING, TAKES("play black b2-b1,pass"), TAKES("play white a4-a3,c2-c1"),
      TAKES("play black a2-a3,a1-b1")}},
    {"genmove opens with a single capture", NEEDED, NULL, {SETUP(FIXED), MOVES("white")}},
    {"genmove answers a turn that was played", NEEDED, NULL, {OPENING, MOVES("black")}},
    {"genmove plays a game to its end", NEEDED, NULL,
     {SETUP(ENDGAME), {"genmove", NULL, EXPECT_GAME}}},
    {"a winning first action stands alone", NEEDED, NULL, {SETUP(WON), MOVES("white"), WIN}},
    {"pieces can be placed, as -start tournament needs", OTHER, NULL,
     {SETUP(BARE), TAKES("play white Z@c3"), MOVES("black")}},
    {"a lone first action leaves the turn half played", OTHER, NULL,
     {OPENING, TAKES("play black b2-b1"), MOVES("black")}},
    {"newgame answers with the position", OTHER, NULL,
     {GIVES("newgame fixed", "= " FIXED), GIVES("newgame tournament", "= " BARE)}},
    {"turns are accepted as people type them", OTHER, NULL,
     {SETUP(FIXED), TAKES("play W A5xA4"), TAKES("play b b2b1 pass")}},
    {"a pass after the opening is dropped", OTHER, NULL,
     {SETUP(FIXED), TAKES("play white a5-a4,pass"), TAKES("play black b2-b1,pass")}},
    {"an illegal turn is refused", OTHER, NULL,
     {SETUP(FIXED), REFUSES("play white a5-a3", "illegal move"),
      REFUSES("play white pass", "illegal move")}},
    {"the wrong colour is an illegal move", OTHER, NULL,
     {SETUP(FIXED), REFUSES("play black a4-a5", "illegal move"),
      REFUSES("genmove black", "illegal move")}},
    {"a turn that is half legal changes nothing", OTHER, NULL,
     {OPENING, REFUSES("play black b2-b1,a1-a3", "illegal move"), TAKES("play black b2-b1,pass")}},
    {"resign is no move", OTHER, NULL,
     {SETUP(FIXED), TAKES("play white resign"), TAKES("play white a5-a4")}},
    {"a malformed turn or position is refused", OTHER, NULL,
     {SETUP(FIXED), REFUSES("play white nonsense", ""), REFUSES("setup nonsense", ""),
      TAKES("play white a5-a4")}},
    {"genmove fails once the game is over", OTHER, NULL,
     {WIN, REFUSES("genmove black", "game over")}},
    {"tzaar_protocol answers 1", OTHER, "tzaar_protocol", {GIVES("tzaar_protocol", "= 1")}},
    {"known_command tells known from unknown", OTHER, "known_command",
     {GIVES("known_command play", "= true"), GIVES("known_command no_such_command", "= false")}},
    {"time_settings takes fractions", NEEDED, "time_settings",
     {TAKES("time_settings 10.5 0 0"), TAKES("time_settings 0 0.5 1")}},
    {"time_increment takes fractions", NEEDED, "time_increment",
     {TAKES("time_increment 0.1"), TAKES("time_increment 0")}},
    {"time_left takes fractions", NEEDED, "time_left",
     {TAKES("time_left white 9.5 0"), TAKES("time_left black 0.5 1")}},
    {"set_option refuses an unknown option", OTHER, "set_option",
     {REFUSES("set_option no_such_option 1", "")}},
    {"position shows the position", OTHER, "position",
     {SETUP(FIXED), GIVES("position", "= " FIXED), TAKES("play white a5-a4"),
      GIVES("position", "= tttT./* b 1")}},
    {"legal_actions lists a point's actions", OTHER, "legal_actions",
     {SETUP(WON), GIVES("legal_actions a1", "= a1-a2 a1-b1")}},
    {"result names the winner and the reason", OTHER, "result",
     {SETUP(WON), GIVES("result", "= none"), TAKES("play white a1-a2"),
      GIVES("result", "= white no_tzaars")}},
    {"final_score names the winner", OTHER, "final_score", {WIN, GIVES("final_score", "= W+1")}},
    {"undo goes back to the start, and no further", OTHER, "undo",
     {OPENING, TAKES("undo"), REFUSES("undo", "cannot undo"), TAKES("play white a5-a4")}},
    {"perft counts sequences of actions", OTHER, "perft",
     {SETUP(FIXED), GIVES("perft 1", "= 42"), GIVES("perft 3", "= 260556")}},
    {"quit is answered, and ends the engine", OTHER, NULL, {TAKES("quit"), {"", NULL, EXPECT_END}}},
    {"the end of input ends the engine", OTHER, NULL, {{"", NULL, EXPECT_END_AT_EOF}}},
    {0},
};
