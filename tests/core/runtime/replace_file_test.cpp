#include "core/base/replace_file.h"
#include "core/base/text_file.h"
#include "tests/support/disk_faults.h"
#include "tests/support/test.h"

#include <QDir>
#include <QTemporaryDir>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>

namespace tidepool {

class ReplaceFileTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::filesystem::path m_file;

    std::string contents() const { return readFileBytes(m_file, largestTextFile); }
    QStringList listing() const { return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden); }

private slots:
    void init()
    {
        m_file = m_folder.emplace().filePath("game.tide").toStdString();
        QVERIFY(!replaceFile(m_file, "old"));
    }

    void aKillInTheMiddleLeavesTheOldFile()
    {
        const pid_t writer = fork();
        if (writer == 0) {
            const FullDisk disk(5000);
            std::signal(SIGXFSZ, [](int) { raise(SIGKILL); });
            _exit(replaceFile(m_file, std::string(10'000, 'n')).value());
        }
        int status = 0;
        QCOMPARE(waitpid(writer, &status, 0), writer);
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        QCOMPARE(contents(), "old");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), {"game.tide"});
    }

    void aFullDiskLeavesTheOldFileAndNoOther()
    {
        std::optional<FullDisk> disk(std::in_place, 5000);
        const std::error_code failure = replaceFile(m_file, std::string(10'000, 'n'));
        disk.reset();
        QVERIFY(failure == std::errc::file_too_large);
        QCOMPARE(contents(), "old");
        QCOMPARE(listing(), {"game.tide"});
    }

    void whatIsReadOnlyStaysAsItIs()
    {
        for (const std::filesystem::path& path : {m_file, m_file.parent_path()}) {
            const ReadOnlyPath readOnly(path);
            QVERIFY(replaceFile(m_file, "new") == std::errc::permission_denied);
            QCOMPARE(contents(), "old");
            QCOMPARE(listing(), {"game.tide"});
        }
    }

    void permissionsAndLinksStay()
    {
        constexpr auto unusual = std::filesystem::perms::owner_all | std::filesystem::perms::group_read;
        permissions(m_file, unusual);
        const std::filesystem::path link = m_file.parent_path() / "link";
        std::filesystem::create_symlink("game.tide", link);
        QVERIFY(!replaceFile(link, "new"));
        QCOMPARE(contents(), "new");
        QVERIFY(is_symlink(link));
        QVERIFY(status(m_file).permissions() == unusual);

        const std::filesystem::path loop = m_file.parent_path() / "loop";
        create_symlink(loop, loop);
        QVERIFY(replaceFile(loop, "new") == std::errc::too_many_symbolic_link_levels);
    }

    void aPipeIsWrittenTo()
    {
        const std::filesystem::path pipe = m_file.parent_path() / "pipe";
        QCOMPARE(mkfifo(pipe.c_str(), S_IRWXU), 0);
        const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
        QVERIFY(!replaceFile(pipe, "news"));
        std::array<char, 16> heard{};
        QCOMPARE(read(reader, heard.data(), heard.size()), 4);
        close(reader);
        QVERIFY(is_fifo(pipe));
    }

    void foldersAreMadeOnlyIfAskedFor()
    {
        const std::filesystem::path deep = m_file.parent_path() / "a" / "b" / "c.tide";
        QVERIFY(replaceFile(deep, "new") == std::errc::no_such_file_or_directory);
        QVERIFY(!replaceFile(deep, "new", MissingFolders::AreMade));
        QVERIFY(is_regular_file(deep));
    }
};

TIDEPOOL_TEST(ReplaceFileTest)

} // namespace tidepool

#include "replace_file_test.moc"
