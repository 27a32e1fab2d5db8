#include "core/base/out_of_memory.h"
#include "core/io/files.h"
#include "editor/base/text.h"
#include "editor/window/main_window.h"
#include "editor/window/style.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QImageWriter>
#include <QLoggingCategory>
#include <QStandardPaths>

#include <cstdlib>
#include <iostream>

namespace carom::editor {
namespace {

constexpr int wrongUsageOrFile = 2;

struct Arguments {
    QStringList maps;
    std::optional<QString> picture;
    std::optional<std::int64_t> frame;
    bool hitboxes = false;
    bool replace = false;
    CaptureChoices capture = {};
};

int refuse(const QString& reason) {
    std::cerr << "carom: " << reason.toStdString() << '\n';
    return wrongUsageOrFile;
}

/// QApplication takes these itself, but making one needs a display.
QList<QCommandLineOption> qtOptions() {
    QList<QCommandLineOption> options{
        {{"platform", "platformpluginpath", "platformtheme", "plugin", "qwindowgeometry", "qwindowicon",
          "qwindowtitle", "session", "style", "stylesheet", "display", "geometry", "icon", "name", "title",
          "visual"},
         {},
         "VALUE"},
        QCommandLineOption({"reverse", "widgetcount", "testability", "nograb", "dograb"})};
    for (QCommandLineOption& option : options) {
        option.setFlags(QCommandLineOption::HiddenFromHelp);
    }
    return options;
}

/// Gives an exit code when there is nothing more to do. It needs no display, and stays English for scripts.
std::variant<Arguments, int> readArguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QStringLiteral("Carom's editor: draw a level, step its collisions, and export it."));
    parser.addPositionalArgument("MAP", QStringLiteral("Maps or captures to open."), "[MAP...]");
    parser.addOptions(
        {{{"h", "help"}, QStringLiteral("Show this help.")},
         {"version", QStringLiteral("Show the version.")},
         {"follow", QStringLiteral("Follow the captures as their games write them.")},
         {"map", QStringLiteral("Show the captures over this map."), "MAP"},
         {"render", QStringLiteral("Write a picture of the map, with no window."), "OUT.png"},
         {"frame", QStringLiteral("With --render: show the simulation at this frame."), "N"},
         {"hitboxes", QStringLiteral("With --render: show the hitboxes.")},
         {"replace", QStringLiteral("With --render: overwrite a file that is not an earlier picture.")}});
    parser.addOptions(qtOptions());
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (!parser.parse(QCoreApplication::arguments())) {
        return refuse(QStringLiteral("%1 See carom --help.").arg(parser.errorText()));
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        std::cout << (parser.isSet("help") ? parser.helpText().toStdString() : "carom " CAROM_VERSION "\n");
        return 0;
    }
    Arguments arguments{.maps = parser.positionalArguments(),
                        .hitboxes = parser.isSet("hitboxes"),
                        .replace = parser.isSet("replace")};
    if (parser.isSet("frame")) {
        bool isWhole = false;
        arguments.frame = parser.value("frame").toLongLong(&isWhole);
        if (!isWhole || *arguments.frame < 0) {
            return refuse(QStringLiteral("--frame takes a whole number from 0 up, not \"%1\".")
                              .arg(parser.value("frame")));
        }
    }
    if (parser.isSet("render")) {
        arguments.picture = parser.value("render");
    }
    arguments.capture = {parser.isSet("follow"),
                         parser.isSet("map") ? QFileInfo(parser.value("map")).absoluteFilePath() : QString()};
    if ((parser.isSet("follow") || parser.isSet("map")) && (arguments.picture || arguments.maps.isEmpty())) {
        return refuse(QStringLiteral("--follow and --map need a capture, and do not go with --render."));
    }
    if (arguments.picture && arguments.maps.size() != 1) {
        return refuse(QStringLiteral("--render takes exactly one map."));
    }
    if (!arguments.picture && (arguments.frame || arguments.hitboxes || arguments.replace)) {
        return refuse(QStringLiteral("--frame, --hitboxes and --replace need --render."));
    }
    return arguments;
}

Result<void> renderTo(const Arguments& arguments, const QByteArray& format, const Map& map) {
    const Output output{.path = toPath(*arguments.picture),
                        .kind = OutputKind::Picture,
                        .mapFile = toPath(arguments.maps.front()),
                        .replace = arguments.replace};
    QImage picture = renderMap(map, arguments.frame, arguments.hitboxes, [](const Error& error) {
        std::cerr << "carom: An image is not drawn. " << describe(error) << '\n';
    });
    picture.setText("Software", QString::fromUtf8(pictureMark));
    QBuffer bytes;
    QImageWriter writer(&bytes, format);
    return writer.write(picture)
               ? writeOutput(output, map, bytes.data().toStdString())
               : inFile<void>(output.path, failure(phrases::cannotWrite, writer.errorString().toStdString()));
}

int writePicture(const Arguments& arguments) {
    const QByteArray suffix = QFileInfo(*arguments.picture).suffix().toLower().toUtf8();
    const QByteArray format = suffix.isEmpty() ? "png" : suffix;
    if (!QImageWriter::supportedImageFormats().contains(format)) {
        return refuse(QStringLiteral("--render cannot write a .%1 file. End the name in one of: %2.")
                          .arg(QString::fromUtf8(suffix),
                               QString::fromUtf8(QImageWriter::supportedImageFormats().join(", "))));
    }
    const Result<void> written = unlessOutOfMemory([&] {
        return openMapFile(arguments.maps.front()).and_then([&](const MapFile& file) {
            return renderTo(arguments, format, file.loaded.map);
        });
    });
    return written ? 0 : refuse(toText(written.error()));
}

/// Qt aborts when it cannot open a display, and offers no way to ask first.
void exitOnFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        std::_Exit(refuse(QStringLiteral(
            "The editor cannot open a display. For a picture without one, use carom MAP --render OUT.png.")));
    }
    std::cerr << "carom: " << message.toStdString() << '\n';
}

int run(int argc, char** argv) {
    const std::variant<Arguments, int> read = readArguments(argc, argv);
    const auto* arguments = std::get_if<Arguments>(&read);
    if (!arguments) {
        return *std::get_if<int>(&read);
    }
    if (arguments->picture) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A desktop's theme would look for the display all the same.
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Qt would warn that there is no desktop session, which a picture does not need.
        QLoggingCategory::setFilterRules("default.warning=false");
    }
    const QtMessageHandler usual = qInstallMessageHandler(exitOnFatal);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    setUpApplication();
    if (arguments->picture) {
        return writePicture(*arguments);
    }
    useLanguage(Preferences::language());
    MainWindow window(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    window.appear();
    window.start(arguments->maps, arguments->capture);
    return QApplication::exec();
}

} // namespace
} // namespace carom::editor

int main(int argc, char** argv) {
    return carom::editor::run(argc, argv);
}
