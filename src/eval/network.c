#include "eval/network.h"

#include "base/embed.h"
#include "base/random.h"
#include "eval/weights.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "network files and the vector code are little-endian"
#endif

enum { FORMAT_VERSION = 1 };

/* A file is this header, then struct Network as it lies in memory. */
typedef struct {
    char magic[8];
    uint32_t version; /* of the features and the layout */
    uint32_t size;    /* of the weights */
    uint64_t checksum;
    uint8_t unused[40]; /* zero; keeps the weights aligned */
} Header;

_Static_assert(sizeof(Header) == 64, "the weights follow at a multiple of 64 bytes");

static uint64_t checksum(const Network *network) {
    uint64_t sum = 0;
    for (size_t offset = 0; offset < sizeof *network; offset += sizeof sum) {
        uint64_t word = 0;
        memcpy(&word, (const char *)network + offset, sizeof word);
        sum = random_mix(sum ^ word) + 1;
    }
    return sum;
}

static Header header_of(uint64_t sum) {
    return (Header){
        {'T', 'Z', 'A', 'A', 'R', 'N', 'E', 'T'}, FORMAT_VERSION, sizeof(Network), sum, {0}};
}

EMBED(builtin_file, "eval/builtin.net");

/* A test checks this file, so that a start need not read all of it. */
const Network *network_builtin(void) {
    return (const Network *)(builtin_file + sizeof(Header));
}

static bool read_weights(FILE *file, Network *network, Error *error) {
    Header header = {0};
    Header ours = header_of(0);
    size_t length = fread(&header, 1, sizeof header, file);
    if (ferror(file))
        return fail(error, "%s", strerror(errno));
    if (memcmp(header.magic, ours.magic, sizeof ours.magic) != 0)
        return fail(error, "not a tzaar network");
    if (length < sizeof header)
        return fail(error, "the network is damaged: it is cut short");
    if (header.version != ours.version)
        return fail(error, "a network of format %u, but this release reads format %u",
                    header.version, ours.version);
    if (fread(network, sizeof *network, 1, file) != 1)
        return fail(error, "the network is damaged: it is cut short");
    if (fgetc(file) != EOF)
        return fail(error, "the network is damaged: it is too long");
    ours.checksum = checksum(network);
    if (memcmp(&header, &ours, sizeof ours) != 0)
        return fail(error, "the network is damaged: its checksum is wrong");
    return true;
}

Network *network_read(FILE *file, Error *error) {
    Network *network = aligned_alloc(_Alignof(Network), sizeof *network);
    if (network ? read_weights(file, network, error) : fail(error, "out of memory"))
        return network;
    free(network);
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
    Header header = header_of(checksum(network));
    buffer_append(bytes, (const char *)&header, sizeof header);
    buffer_append(bytes, (const char *)network, sizeof *network);
}

void network_destroy(Network *network) {
    free(network);
}
