#include "core/base/limits.h"
#include "core/io/files.h"
#include "tests/support/test_suite.h"

#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

#ifdef Q_OS_LINUX
#include <sys/syscall.h>
#include <unistd.h>

namespace {

/// Is given what is being synced, and gives an error number or 0.
std::function<int(const std::filesystem::path&)> onSync;

} // namespace

// Takes the place of the C library's.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor) {
    errno = onSync ? onSync(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor))) : 0;
    return errno != 0 ? -1 : static_cast<int>(syscall(SYS_fsync, descriptor));
}
#endif

namespace carom {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        scratch_.emplace();
        folder_ = scratch_->path().toStdU16String();
    }

    void writesAndReadsAnyName() {
        std::filesystem::create_directory(folder_ / pathFromUtf8("地图 é"));
        const auto path = folder_ / pathFromUtf8("地图 é/关卡1.json");
        QVERIFY(writeFile(path, "first"));
        QVERIFY(writeFile(path, "second"));
        QCOMPARE(*readFile(path), "second");
        QVERIFY(toUtf8(path).ends_with("关卡1.json"));
    }

    void namesTheFileAndTheCause() {
        const auto missing = folder_ / "nowhere" / "map.json";
        QVERIFY(
            describe(readFile(missing).error()).starts_with(toUtf8(missing) + ": The file cannot be read: "));
        QVERIFY(describe(writeFile(missing, "").error())
                    .starts_with(toUtf8(missing) + ": The file cannot be written: "));
        QCOMPARE(readFile(folder_).error().cause.phrase.code, "cannot-read");
        QCOMPARE(writeFile(folder_, "").error().cause.phrase.code, "cannot-write");
    }

    void refusesAFilePastTheLimit() {
        const auto path = folder_ / "huge.json";
        QVERIFY(writeFile(path, ""));
        std::filesystem::resize_file(path, limits::fileBytes + 1);
        QCOMPARE(readFile(path).error().cause.phrase.code, "file-too-large");
    }

    void keepsLinksAndPermissions() {
        namespace fs = std::filesystem;
        QVERIFY(writeFile(folder_ / "real.json", "old"));
        fs::permissions(folder_ / "real.json", fs::perms::owner_all | fs::perms::group_read);
        const fs::perms before = fs::status(folder_ / "real.json").permissions();
        fs::create_symlink("real.json", folder_ / "link.json");

        QVERIFY(writeFile(folder_ / "link.json", "new"));
        QVERIFY(fs::is_symlink(folder_ / "link.json"));
        QCOMPARE(*readFile(folder_ / "real.json"), "new");
        QCOMPARE(fs::status(folder_ / "real.json").permissions(), before);
    }

#ifdef Q_OS_UNIX
    void aWriteThatFailsHalfwayLeavesTheOldFile() {
        const auto path = folder_ / "map.json";
        QVERIFY(writeFile(path, "old"));
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit hundredBytes{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &hundredBytes);
        const Result<void> written = writeFile(path, std::string(1000, 'x'));
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY(!written);
        QCOMPARE(*readFile(path), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder_), {}), 1);
    }
#endif

#ifdef Q_OS_LINUX
    void theFolderIsSyncedOnceTheFileHasItsName() {
        std::filesystem::create_directory(folder_ / "real");
        std::filesystem::create_symlink("real/map.json", folder_ / "link.json");
        const auto restore = qScopeGuard([] { onSync = {}; });
        std::string heldAtSync;
        int fault = 0;
        onSync = [&](const std::filesystem::path& synced) {
            if (!isSameFile(synced, folder_ / "real")) {
                return 0;
            }
            heldAtSync = readFile(synced / "map.json").value_or("");
            return fault;
        };
        QVERIFY(writeFile(folder_ / "link.json", "new"));
        QCOMPARE(heldAtSync, "new");
        fault = EIO;
        QCOMPARE(writeFile(folder_ / "link.json", "newer").error().cause.phrase.code, "not-synced");
    }
#endif

private:
    std::optional<QTemporaryDir> scratch_;
    std::filesystem::path folder_;
};

CAROM_TEST_SUITE(FilesTest)

} // namespace carom

#include "files_test.moc"
