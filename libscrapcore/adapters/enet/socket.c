/* The netcode has its own order and reliability, so every datagram is an unsequenced ENet packet. Each is
 * small enough that ENet never fragments it, which would make it reliable or leak its parts. */
#include <scrapcore/enet.h>

#include <enet/enet.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PORT = 65535,
    HEADER_SIZE = 10,     /* Of a datagram that holds one unsequenced packet. */
    FRAGMENT_HEADER = 28, /* What ENet takes from the MTU before it decides to fragment. */
    MAX_WAITING = 64 * SCRAP_MAX_PACKET,
    PEERS_PER_ADDRESS = 48,
    EVENTS_PER_RECEIVE = 256,
    REDIAL_MS = 2000, /* ENet's own attempts grow ever further apart. */
    PEER_BITS = 16,
    MAX_CALLS = 8,
    CONTACT_SIZE = 6 /* An IPv4 address and a port, both in network order. */
};

static const uint64_t incoming = (uint64_t)1 << 48;

/* A connection that this side makes. Its place in the table is its address, so that outlasts a redial. */
typedef struct call {
    ENetAddress remote; /* Port 0 if the place is unused. */
    ENetPeer *peer;
    enet_uint32 connection, dialled_at;
} call;

struct scrap_enet {
    scrap_transport transport;
    ENetHost *host;
    bool is_client;
    call calls[MAX_CALLS]; /* The first is a client's to its host. */
    uint32_t calls_reached;
    uint64_t bytes_in, bytes_out;
};

static const scrap_enet_def default_def = {.max_peers = 64};

void scrap_enet_def_init(scrap_enet_def *def, size_t size) {
    if (!def || size < sizeof def->size)
        return;
    memset(def, 0, size);
    memcpy(def, &default_def, size < sizeof *def ? size : sizeof *def);
    def->size = (uint32_t)size;
}

/* ENet's counters have 32 bits. */
static void count_traffic(scrap_enet *enet) {
    enet->bytes_in += enet->host->totalReceivedData;
    enet->bytes_out += enet->host->totalSentData;
    enet->host->totalReceivedData = enet->host->totalSentData = 0;
}

/* ENet gives the place of a lost connection to the next. */
static ENetPeer *peer_of(const call *made) {
    return made->peer && made->peer->connectID == made->connection ? made->peer : NULL;
}

/* With the connection's id in it, an address does not pass to the next peer in the same place. */
static uint64_t address_of(const scrap_enet *enet, const ENetPeer *peer) {
    for (uint32_t i = 0; i < MAX_CALLS; i++)
        if (peer_of(&enet->calls[i]) == peer)
            return i;
    return incoming | (uint64_t)peer->connectID << PEER_BITS | peer->incomingPeerID;
}

/* NULL unless it is connected. */
static ENetPeer *peer_at(const scrap_enet *enet, uint64_t address) {
    size_t index = (size_t)(address % (1 << PEER_BITS));
    ENetPeer *peer = address < MAX_CALLS             ? peer_of(&enet->calls[address])
                     : index < enet->host->peerCount ? &enet->host->peers[index]
                                                     : NULL;
    return peer && peer->state == ENET_PEER_STATE_CONNECTED && address_of(enet, peer) == address ? peer
                                                                                                 : NULL;
}

static void dial(scrap_enet *enet, call *made) {
    if (peer_of(made))
        enet_peer_reset(made->peer);
    made->peer = enet_host_connect(enet->host, &made->remote, 1, 0);
    made->connection = made->peer ? made->peer->connectID : 0;
    made->dialled_at = enet_time_get();
}

static void send_datagram(void *user, uint64_t address, const void *bytes, size_t size) {
    scrap_enet *enet = user;
    ENetPeer *peer = peer_at(enet, address);
    call *made = address < MAX_CALLS ? &enet->calls[address] : NULL;
    if (!peer && made && made->remote.port != 0 && enet_time_get() - made->dialled_at >= REDIAL_MS)
        dial(enet, made);
    if (!peer || size > SCRAP_MAX_PACKET)
        return;
    ENetPacket *packet = enet_packet_create(bytes, size, ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet && enet_peer_send(peer, 0, packet) != 0)
        enet_packet_destroy(packet);
    enet_host_flush(enet->host);
    count_traffic(enet);
}

static void admit(ENetPeer *peer) {
    if (peer->mtu < SCRAP_MAX_PACKET + FRAGMENT_HEADER)
        enet_peer_disconnect_now(peer, 0);
    else /* Without deceleration ENet does not drop packets unasked when the round trip rises. */
        enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
}

static size_t receive_datagram(void *user, uint64_t *address, void *bytes, size_t capacity) {
    scrap_enet *enet = user;
    size_t size = 0;
    for (uint32_t i = 0; i < EVENTS_PER_RECEIVE && size == 0; i++) {
        ENetEvent event;
        int found = enet_host_service(enet->host, &event, 0);
        if (found == 0)
            break;
        if (found < 0) /* A stray datagram that is too long causes this, and the next call works. */
            continue;
        if (event.type == ENET_EVENT_TYPE_CONNECT)
            admit(event.peer);
        if (event.type != ENET_EVENT_TYPE_RECEIVE)
            continue;
        size = event.packet->dataLength <= capacity ? event.packet->dataLength : 0;
        if (size > 0)
            memcpy(bytes, event.packet->data, size);
        *address = address_of(enet, event.peer);
        enet_packet_destroy(event.packet);
    }
    count_traffic(enet);
    return size;
}

static bool is_loopback(enet_uint32 host) {
    return ENET_NET_TO_HOST_32(host) >> 24 == 127;
}

static size_t introduce(void *user, uint64_t address, void *contact, size_t capacity) {
    const ENetPeer *peer = peer_at(user, address);
    if (!peer || capacity < CONTACT_SIZE)
        return 0;
    enet_uint16 port = ENET_HOST_TO_NET_16(peer->address.port);
    memcpy(contact, &peer->address.host, sizeof peer->address.host);
    memcpy((uint8_t *)contact + sizeof peer->address.host, &port, sizeof port);
    return CONTACT_SIZE;
}

/* Both parties dial, which also opens the way in through each one's router. */
static bool reach(void *user, const void *contact, size_t size, uint64_t *address) {
    scrap_enet *enet = user;
    ENetAddress remote = {0};
    if (size != CONTACT_SIZE)
        return false;
    memcpy(&remote.host, contact, sizeof remote.host);
    memcpy(&remote.port, (const uint8_t *)contact + sizeof remote.host, sizeof remote.port);
    remote.port = ENET_NET_TO_HOST_16(remote.port);
    /* Another machine's loopback is not this one's, and a party is never "any" or a group of machines. */
    enet_uint32 network = ENET_NET_TO_HOST_32(remote.host) >> 24;
    if (is_loopback(remote.host) != is_loopback(enet->host->address.host) || network == 0 || network >= 224 ||
        remote.port == 0)
        return false;
    if (enet->is_client)
        enet->host->duplicatePeers = MAX_CALLS;
    *address = 1 + enet->calls_reached++ % (MAX_CALLS - 1);
    enet->calls[*address].remote = remote;
    dial(enet, &enet->calls[*address]);
    return true;
}

static scrap_result fail(const scrap_enet_def *def, scrap_result result, const char *cause) {
    char message[384];
    (void)snprintf(message, sizeof message, "%.200s:%u: %s", def->address ? def->address : "*", def->port,
                   cause);
    if (def->log)
        def->log(def->log_user, result, message);
    return result;
}

static scrap_result read_def(const scrap_enet_def *def, scrap_enet_def *into, bool is_client) {
    *into = default_def;
    if (!def || def->size < sizeof def->size || def->size > 4096)
        return SCRAP_ERROR_ARGUMENT;
    memcpy(into, def, def->size < sizeof *into ? def->size : sizeof *into);
    for (size_t i = sizeof *into; i < def->size; i++)
        if (((const uint8_t *)def)[i] != 0)
            return fail(into, SCRAP_ERROR_INCOMPATIBLE, "def sets a field newer than this library.");
    if (into->port > MAX_PORT)
        return fail(into, SCRAP_ERROR_ARGUMENT, "port must be at most 65535.");
    if (is_client && (!into->address || into->port == 0))
        return fail(into, SCRAP_ERROR_ARGUMENT, "to connect, def needs an address and a port.");
    if (into->max_peers < 1 || into->max_peers > ENET_PROTOCOL_MAXIMUM_PEER_ID)
        return fail(into, SCRAP_ERROR_ARGUMENT, "max_peers must be 1 to 4095.");
    return SCRAP_OK;
}

static scrap_result open_socket(scrap_enet *enet, const scrap_enet_def *def) {
    ENetAddress local = {ENET_HOST_ANY, (enet_uint16)def->port};
    if (def->address && enet_address_set_host(&local, def->address) != 0)
        return fail(def, SCRAP_ERROR_NOT_FOUND, "no IPv4 address is known by this name.");
    if (enet->is_client) {
        enet->calls[0].remote = local;
        local = (ENetAddress){is_loopback(local.host) ? local.host : ENET_HOST_ANY, ENET_PORT_ANY};
    }
    enet->host = enet_host_create(&local, enet->is_client ? 4 * MAX_CALLS : def->max_peers, 1, 0, 0);
    if (!enet->host)
        return fail(def, SCRAP_ERROR_IO,
                    enet->is_client
                        ? "no socket could be opened."
                        : "the port is in use or forbidden, or the address is not this machine's.");
    enet->host->maximumPacketSize = SCRAP_MAX_PACKET;
    enet->host->maximumWaitingData = MAX_WAITING;
    enet->host->duplicatePeers = enet->is_client ? 0 : PEERS_PER_ADDRESS; /* With 0, nobody gets in. */
    enet->transport = (scrap_transport){sizeof enet->transport, HEADER_SIZE, enet, send_datagram,
                                        receive_datagram,       introduce,   reach};
    if (enet->is_client)
        dial(enet, &enet->calls[0]);
    return SCRAP_OK;
}

static scrap_result create(const scrap_enet_def *def, bool is_client, scrap_enet **enet) {
    if (!enet)
        return SCRAP_ERROR_ARGUMENT;
    *enet = NULL;
    scrap_enet_def own;
    scrap_result result = read_def(def, &own, is_client);
    if (result != SCRAP_OK)
        return result;
    scrap_enet *made = calloc(1, sizeof *made);
    if (!made || enet_initialize() != 0) {
        free(made);
        return fail(&own, SCRAP_ERROR_IO, "ENet could not start.");
    }
    made->is_client = is_client;
    result = open_socket(made, &own);
    if (result == SCRAP_OK)
        *enet = made;
    else
        scrap_enet_destroy(made);
    return result;
}

scrap_result scrap_enet_listen(const scrap_enet_def *def, scrap_enet **enet) {
    return create(def, false, enet);
}

scrap_result scrap_enet_connect(const scrap_enet_def *def, scrap_enet **enet) {
    return create(def, true, enet);
}

/* It does not tell the peers: ENet would then discard the goodbye that they have yet to read. */
void scrap_enet_destroy(scrap_enet *enet) {
    if (!enet)
        return;
    if (enet->host)
        enet_host_destroy(enet->host);
    enet_deinitialize();
    free(enet);
}

const scrap_transport *scrap_enet_transport(const scrap_enet *enet) {
    return enet ? &enet->transport : NULL;
}

uint32_t scrap_enet_port(const scrap_enet *enet) {
    return enet ? enet->host->address.port : 0;
}

uint64_t scrap_enet_bytes_in(const scrap_enet *enet) {
    return enet ? enet->bytes_in : 0;
}

uint64_t scrap_enet_bytes_out(const scrap_enet *enet) {
    return enet ? enet->bytes_out : 0;
}
