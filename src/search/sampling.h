#ifndef TZAAR_SEARCH_SAMPLING_H
#define TZAAR_SEARCH_SAMPLING_H

#include "search/searcher.h"

/* Draws an action by the policy, without any search. At a `temperature` of 100 each is drawn as
 * often as the network expects it to be best, and higher ones draw more evenly. It covers the last
 * stack of a type no more than a person would: never. The game must be past placing, and not over.
 */
Action sample_action(const Position *position, const SearchRequest *request, int temperature,
                     Random *random);

#endif
