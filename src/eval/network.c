#include "eval/network.h"

#include "base/embed.h"
#include "base/random.h"
#include "eval/format1.h"

#include <errno.h>
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "network files and the vector code are little-endian"
#endif

enum { FORMAT = 3 };

_Static_assert(offsetof(Network, subnetworks) == sizeof(NetworkHeader),
               "the weights follow the header");

#define WEIGHTS_OF(network) ((char *)(network) + sizeof(NetworkHeader))
enum {
    WEIGHT_BYTES = sizeof(Network) - sizeof(NetworkHeader),
    WIDENED_BYTES = sizeof(WidenedNetwork) - sizeof(NetworkHeader),
};

static NetworkHeader header_of(uint32_t format, const char *weights, uint32_t size) {
    uint64_t checksum = 0;
    for (size_t offset = 0; offset < size; offset += sizeof checksum) {
        uint64_t word = 0;
        memcpy(&word, weights + offset, sizeof word);
        checksum = random_mix(checksum ^ word) + 1;
    }
    return (NetworkHeader){{'T', 'Z', 'A', 'A', 'R', 'N', 'E', 'T'}, format, size, checksum, {0}};
}

EMBED(builtin_file, "eval/builtin.net");

/* A test checks this file, so that a start need not read all of it. */
const Network *network_builtin(void) {
    return (const Network *)builtin_file;
}

static bool read_header(FILE *file, NetworkHeader *header, Error *error) {
    size_t length = fread(header, 1, sizeof *header, file);
    if (ferror(file))
        return fail(error, "%s", strerror(errno));
    if (memcmp(header->magic, header_of(FORMAT, NULL, 0).magic, sizeof header->magic) != 0)
        return fail(error, "not a tzaar network");
    if (length < sizeof *header)
        return fail(error, "the network is damaged: it is cut short");
    return (header->format >= 1 && header->format <= FORMAT) ||
           fail(error, "a network of format %u, but this release reads formats 1 to %d",
                header->format, FORMAT);
}

static bool read_weights(FILE *file, const NetworkHeader *header, char *weights, uint32_t size,
                         Error *error) {
    if (fread(weights, size, 1, file) != 1)
        return fail(error, "the network is damaged: it is cut short");
    if (fgetc(file) != EOF)
        return fail(error, "the network is damaged: it is too long");
    NetworkHeader due = header_of(header->format, weights, size);
    return memcmp(header, &due, sizeof due) == 0 ||
           fail(error, "the network is damaged: its checksum is wrong");
}

static bool check_calibration(const Calibration *calibration, Error *error) {
    for (int i = 0; i < CHANCE_WEIGHTS; i++)
        if (weight_is_positive(i) &&
            (calibration->best_play[i] <= 0 || calibration->practical[i] <= 0))
            return fail(error, "the network's winning chances do not rise with its scores");
    for (int rung = 1; rung < RUNGS; rung++)
        if (calibration->rung_ratings[rung] <= calibration->rung_ratings[rung - 1])
            return fail(error, "the network's ratings do not rise");
    return true;
}

static bool check_gates(const Weights *weights, Error *error) {
    int largest[2] = {0, 0};
    for (int round = 0; round < ROUNDS; round++) {
        for (int row = 0; row < GATE_ROWS; row++) {
            int *size = &largest[row >= LANDING_GATES];
            for (int unit = 0; unit < WIDTH; unit++)
                *size = int_max(*size, abs(weights->gates[round][row][unit]));
        }
    }
    /* A link's two gates are added, and CPUs disagree on the square of the least short. */
    return largest[0] + largest[1] <= INT16_MAX ||
           fail(error, "the network has gates that add up to more than %d", INT16_MAX);
}

static bool check_ranges(const Network *network, Error *error) {
    for (int i = 0; i < SUBNETWORKS; i++)
        if (!check_gates(&network->subnetworks[i], error))
            return false;
    return check_calibration(&network->calibration, error);
}

/* The curve is logistic on each side of 0, so two of its points give its slope. */
static Calibration calibration_of_curve(const uint16_t *curve) {
    enum { BEHIND = 6, AHEAD = 10, THEIR_SCORE = 85, CERTAIN = 10000 };
    double odds_ratio = fmax(curve[AHEAD], 1) / fmax(CERTAIN - curve[AHEAD], 1) *
                        fmax(CERTAIN - curve[BEHIND], 1) / fmax(curve[BEHIND], 1);
    double slope = (double)WEIGHT_PER_LOGIT * log(odds_ratio) / (2 * squashed_score(THEIR_SCORE));
    Calibration calibration = network_builtin()->calibration;
    for (int i = 0; i < CHANCE_WEIGHTS; i++)
        calibration.best_play[i] = (int16_t)(weight_is_positive(i) ? fmax(slope, 1) : 0);
    return calibration;
}

static bool read_older_format(FILE *file, WidenedNetwork *widened, Error *error) {
    union {
        Format1Weights first;
        Format2Weights second;
    } *given = aligned_alloc(_Alignof(Network), sizeof *given);
    if (!given)
        return fail(error, "out of memory");
    Network *network = &widened->network;
    uint32_t size = is_format1(network) ? sizeof given->first : sizeof given->second;
    bool read = read_weights(file, &network->header, (char *)given, size, error);
    if (read && is_format1(network)) {
        format1_widen(network->subnetworks, &given->first);
        widened->tables = given->first.tables;
        network->calibration = network_builtin()->calibration;
    } else if (read) {
        format2_widen(network->subnetworks, &given->second);
        network->calibration = calibration_of_curve(given->second.curve);
    }
    free(given);
    for (int i = 1; i < SUBNETWORKS; i++)
        network->subnetworks[i] = network->subnetworks[0];
    return read && check_ranges(network, error);
}

static bool read_network(FILE *file, WidenedNetwork *widened, Error *error) {
    Network *network = &widened->network;
    memset(widened, 0, sizeof *widened);
    if (!read_header(file, &network->header, error))
        return false;
    if (network->header.format < FORMAT)
        return read_older_format(file, widened, error);
    /* A network of format 1 that has been calibrated is stored as it was widened. */
    uint32_t size = network->header.size == WIDENED_BYTES ? WIDENED_BYTES : WEIGHT_BYTES;
    if (!read_weights(file, &network->header, WEIGHTS_OF(widened), size, error))
        return false;
    network->header.format = size == WIDENED_BYTES ? 1 : FORMAT;
    return check_ranges(network, error);
}

Network *network_read(FILE *file, Error *error) {
    WidenedNetwork *widened = aligned_alloc(_Alignof(WidenedNetwork), sizeof *widened);
    if (!widened) {
        fail(error, "out of memory");
    } else if (read_network(file, widened, error)) {
        for (int i = 0; i < SUBNETWORKS; i++)
            copy_mixing_by_input(&widened->network.subnetworks[i]);
        return &widened->network;
    }
    free(widened);
    return NULL;
}

Network *network_load(const char *path, Error *error) {
    FILE *file = fopen(path, "rbe");
    Network *network = NULL;
    if (file) {
        network = network_read(file, error);
        fclose(file);
    } else {
        fail(error, "%s", strerror(errno));
    }
    if (!network)
        fail_within(error, "%s", path);
    return network;
}

void network_encode(const Network *network, Buffer *bytes) {
    uint32_t size = is_format1(network) ? WIDENED_BYTES : WEIGHT_BYTES;
    NetworkHeader header = header_of(FORMAT, WEIGHTS_OF(network), size);
    buffer_append(bytes, (const char *)&header, sizeof header);
    buffer_append(bytes, WEIGHTS_OF(network), size);
}

void network_destroy(Network *network) {
    free(network);
}
