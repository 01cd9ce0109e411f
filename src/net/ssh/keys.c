#include "net/ssh/keys.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/outfile.h"
#include "base/text.h"

void key_fingerprint(ssh_key key, char fingerprint[ADDRESS_SIZE])
{
    unsigned char *hash = NULL;
    size_t length = 0;
    char *text = ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) == SSH_OK
                     ? ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length)
                     : NULL;
    text_copy(fingerprint, ADDRESS_SIZE, text ? text : "");
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
}

static bool make_host_key(const char *path, Error *error)
{
    ssh_key key = NULL;
    char *text = NULL;
    bool ok = (ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK &&
               ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) == SSH_OK) ||
              error_set(error, "%s: cannot make a host key", path);
    mode_t mask = umask(0077);
    ok = ok && outfile_write_text(path, text, error);
    umask(mask);
    ssh_string_free_char(text);
    ssh_key_free(key);
    return ok;
}

ssh_key host_key_load(const char *path, Error *error)
{
    ssh_key key = NULL;
    if (access(path, F_OK) != 0 && !make_host_key(path, error))
        return NULL;
    if (access(path, R_OK) != 0)
        error_from_errno(error, path, "read");
    else if (ssh_pki_import_privkey_file(path, "", NULL, NULL, &key) != SSH_OK)
        error_set(error,
                  "%s: this is not a private key without a passphrase; restore it, or remove it "
                  "to get a new one",
                  path);
    return key;
}

/* An option that narrows who may use a key cannot be ignored. These only forbid what we lack. */
static bool check_options(const TextFile *file, char *options, Error *error)
{
    static const char *const harmless[] = {
        "restrict",          "pty",        "no-port-forwarding", "no-agent-forwarding",
        "no-x11-forwarding", "no-user-rc",
    };
    while (options) {
        const char *option = strsep(&options, ",");
        if (text_index(option, harmless, ARRAY_LEN(harmless)) < 0)
            return textfile_fail(file, error,
                                 "'%.40s' is not a key type, or an option that this server keeps "
                                 "to; write a line of a .pub file, such as 'ssh-ed25519 AAAA...'",
                                 option);
    }
    return true;
}

static bool read_key(Keyring *ring, const TextFile *file, char *line, Error *error)
{
    char *word = text_next_word(&line);
    if (!word || *word == '#')
        return true;
    if (ssh_key_type_from_name(word) == SSH_KEYTYPE_UNKNOWN) {
        if (!check_options(file, word, error))
            return false;
        word = text_next_word(&line);
    }
    const char *digits = text_next_word(&line);
    ssh_key key = NULL;
    if (!digits ||
        ssh_pki_import_pubkey_base64(digits, ssh_key_type_from_name(word), &key) != SSH_OK)
        return textfile_fail(file, error,
                             "the key is damaged; copy its whole line from the .pub file");
    ring->fingerprints =
        xgrow(ring->fingerprints, &ring->capacity, ring->count + 1, sizeof *ring->fingerprints);
    key_fingerprint(key, ring->fingerprints[ring->count++]);
    ssh_key_free(key);
    return true;
}

bool keyring_read(Keyring *ring, TextFile *file, Error *error)
{
    ring->count = 0;
    for (char *line; (line = textfile_next(file));) {
        if (!read_key(ring, file, line, error)) {
            ring->count = 0;
            return false;
        }
    }
    return true;
}

static bool is_unchanged(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

bool keyring_refresh(Keyring *ring, Error *error)
{
    struct stat status = {0};
    if (!ring->path || (stat(ring->path, &status) == 0 && is_unchanged(&status, &ring->read_at)))
        return true;
    TextFile file;
    ring->read_at = status;
    ring->count = 0;
    if (!textfile_open(&file, ring->path, error))
        return false;
    bool ok = keyring_read(ring, &file, error);
    textfile_close(&file);
    return ok;
}

bool keyring_holds(const Keyring *ring, const char *fingerprint)
{
    for (size_t i = 0; *fingerprint && i < ring->count; i++)
        if (strcmp(ring->fingerprints[i], fingerprint) == 0)
            return true;
    return false;
}

void keyring_free(Keyring *ring)
{
    free(ring->fingerprints);
}
