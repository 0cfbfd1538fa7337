/* The calls that name a file. */
#include "ports/windows/posix.h"

#include <aclapi.h>
#include <errno.h>
#include <stdbool.h>
#include <windows.h>

enum { MAX_NAME = 4096 };

typedef struct {
    wchar_t text[MAX_NAME];
} WideName;

/* Empty, and so the name of no file, if it is too long. */
static WideName widen(const char *path) {
    WideName name;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, name.text, MAX_NAME))
        name.text[0] = L'\0';
    return name;
}

static int fail_with(DWORD cause) {
    switch (cause) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        errno = EACCES;
        break;
    case ERROR_SHARING_VIOLATION:
        errno = EBUSY;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    default:
        errno = cause == ERROR_INVALID_NAME ? EINVAL : EIO;
    }
    return -1;
}

static HANDLE open_to_look(const char *path) {
    return CreateFileW(widen(path).text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* Windows mostly says "access denied" for this too. */
static bool is_in_use(const char *path) {
    HANDLE file = CreateFileW(widen(path).text, DELETE, 0, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

static int describe(HANDLE file, struct stat *status) {
    DWORD type = GetFileType(file);
    *status = (struct stat){.st_mode = type == FILE_TYPE_PIPE ? S_IFIFO : S_IFCHR};
    if (type != FILE_TYPE_DISK)
        return 0;
    BY_HANDLE_FILE_INFORMATION facts;
    if (!GetFileInformationByHandle(file, &facts))
        return fail_with(GetLastError());
    *status = (struct stat){.st_dev = facts.dwVolumeSerialNumber,
                            .st_ino = (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow,
                            .st_size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow,
                            .st_mode = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? S_IFDIR
                                                                                         : S_IFREG,
                            .st_nlink = facts.nNumberOfLinks};
    return 0;
}

static bool is_link(const char *path) {
    DWORD attributes = GetFileAttributesW(widen(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
}

int stat(const char *path, struct stat *status) {
    HANDLE file = open_to_look(path);
    if (file == INVALID_HANDLE_VALUE) {
        DWORD cause = GetLastError();
        /* A link to nothing is not free to be replaced. */
        return fail_with(is_link(path) ? ERROR_ACCESS_DENIED : cause);
    }
    int outcome = describe(file, status);
    CloseHandle(file);
    return outcome;
}

static HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

int fstat(int descriptor, struct stat *status) {
    return describe(handle_of(descriptor), status);
}

/* Windows's own says yes to any device, such as NUL. */
int isatty(int descriptor) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(descriptor), &mode);
}

int open(const char *path, int flags, ...) {
    struct stat status;
    int descriptor = _wopen(widen(path).text, flags | O_BINARY, S_IREAD | S_IWRITE);
    if (descriptor < 0 && errno == EACCES) {
        bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
        errno = is_folder ? EISDIR : is_in_use(path) ? EBUSY : EACCES;
    }
    return descriptor;
}

/* The core opens streams only to read. */
FILE *fopen(const char *path, const char *mode) {
    (void)mode;
    int descriptor = open(path, O_RDONLY);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "rb");
    if (!stream && descriptor >= 0)
        close(descriptor);
    return stream;
}

int access(const char *path, int mode) {
    return _waccess(widen(path).text, mode);
}

int unlink(const char *path) {
    return _wunlink(widen(path).text);
}

/* Gives the end of a chain of links, as a path that starts with a slash. */
ssize_t readlink(const char *path, char *target, size_t room) {
    HANDLE file = is_link(path) ? open_to_look(path) : INVALID_HANDLE_VALUE;
    if (file == INVALID_HANDLE_VALUE)
        return -1;
    WideName name;
    DWORD length = GetFinalPathNameByHandleW(file, name.text, MAX_NAME, 0);
    CloseHandle(file);
    if (length == 0 || length >= MAX_NAME)
        return -1;
    for (wchar_t *next = name.text; (next = wcschr(next, L'\\')) != NULL;)
        *next = L'/';
    return WideCharToMultiByte(CP_UTF8, 0, name.text, -1, target, (int)room, NULL, NULL) - 1;
}

/* Some disks have no permissions. Only an administrator can give a file to another owner, but the
 * list that is copied keeps everybody's access. */
static void copy_permissions(wchar_t *from, wchar_t *to) {
    PSECURITY_DESCRIPTOR security = NULL;
    SECURITY_INFORMATION owners = OWNER_SECURITY_INFORMATION | GROUP_SECURITY_INFORMATION;
    if (GetNamedSecurityInfoW(from, SE_FILE_OBJECT, owners | DACL_SECURITY_INFORMATION, NULL, NULL,
                              NULL, NULL, &security) != ERROR_SUCCESS)
        return;
    if (!SetFileSecurityW(to, owners | DACL_SECURITY_INFORMATION, security))
        SetFileSecurityW(to, DACL_SECURITY_INFORMATION, security);
    LocalFree(security);
}

/* Not ReplaceFile, which can fail halfway and leave no file of that name. */
int rename(const char *from, const char *to) {
    WideName source = widen(from);
    WideName target = widen(to);
    copy_permissions(target.text, source.text);
    if (MoveFileExW(source.text, target.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return 0;
    DWORD cause = GetLastError();
    return fail_with(is_in_use(to) ? ERROR_SHARING_VIOLATION : cause);
}

#undef strerror
const char *windows_strerror(int cause) {
    return cause == EBUSY ? "another program has it open" : strerror(cause);
}
