#include "core/base/random.h"
#include "editor/base/text.h"
#include "tests/editor/art/art_rig.h"

#include <QPainter>
#include <QProcess>
#include <QtEndian>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace carom::editor {
namespace {

constexpr auto artTestSheet =
    "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16' margin='1' spacing='2'>"
    "<image source='noise.png'/></tileset>";

/// A level of 8 × 6 tiles.
QByteArray artTestLevel(const QByteArray& contents, const QByteArray& attributes = {}) {
    return "<map version='1.8' orientation='orthogonal' width='8' height='6' tilewidth='16' "
           "tileheight='16' " +
           attributes + ">" + contents + "</map>";
}

/// Tiles with ids up to `count`, and every flip.
QByteArray jumbledCells(int cells, int count) {
    Random random(7);
    QByteArrayList ids;
    for (int i = 0; i < cells; ++i) {
        const auto id = static_cast<std::uint32_t>(random.below(count + 1));
        ids.append(QByteArray::number(id == 0 ? 0 : id | (static_cast<std::uint32_t>(i % 8) << 29U)));
    }
    return ids.join(',');
}

QByteArray jumbledLayer(int count, const QByteArray& attributes = {}) {
    return "<layer name='Tiles' width='8' height='6' " + attributes + "><data encoding='csv'>" +
           jumbledCells(48, count) + "</data></layer>";
}

QByteArray artTestObjects(const QByteArray& order) {
    return "<objectgroup name='Things' draworder='" + order +
           "'><object id='1' gid='2' x='30' y='60' width='48' height='32'/>"
           "<object id='2' gid='2147483651' x='40' y='50' width='16' height='16'/>"
           "<object id='3' gid='1073741828' x='60' y='40' width='32' height='16' rotation='90'/>"
           "<object id='4' gid='5' x='90' y='50' rotation='-180'/>"
           "<object id='5' gid='6' x='50' y='55' visible='0'/></objectgroup>";
}

/// Noise, with a clear and a magenta pixel here and there.
QImage artTestNoise(int width, int height) {
    Random random(3);
    QImage image(width, height, QImage::Format_ARGB32);
    for (int i = 0; i < width * height; ++i) {
        const int kind = random.below(8);
        const QRgb colour = kind == 1 ? 0xffff00ff : 0xff000000 | static_cast<QRgb>(random.below(1 << 24));
        image.setPixel(i % width, i / width, kind == 0 ? 0 : colour);
    }
    return image;
}

QByteArray littleEndian(qsizetype value, int size) {
    const auto bytes = qToLittleEndian<qint64>(value);
    return {reinterpret_cast<const char*>(&bytes), size};
}

QByteArray asepriteChunk(int type, const QByteArray& body) {
    return littleEndian(body.size() + 6, 4) + littleEndian(type, 2) + body;
}

/// It is 16 pixels square, and has a layer with one cel for each image. The last layer is hidden.
QByteArray asepriteOf(const QList<QImage>& images) {
    QByteArray chunks;
    for (qsizetype i = 0; i < images.size(); ++i) {
        const QImage rgba = images[i].convertedTo(QImage::Format_RGBA8888);
        chunks += asepriteChunk(0x2004, littleEndian(i + 1 < images.size() ? 1 : 0, 2) + QByteArray(10, 0) +
                                            littleEndian(255, 6));
        chunks += asepriteChunk(0x2005, littleEndian(i, 2) + littleEndian(3 * i, 4) + littleEndian(255, 1) +
                                            littleEndian(2, 2) + QByteArray(7, 0) +
                                            littleEndian(rgba.width(), 2) + littleEndian(rgba.height(), 2) +
                                            qCompress(rgba.constBits(), rgba.sizeInBytes()).mid(4));
    }
    const QByteArray header = littleEndian(0, 4) + littleEndian(0xA5E0, 2) + littleEndian(1, 2) +
                              littleEndian(16, 2) + littleEndian(16, 2) + littleEndian(32, 2) +
                              littleEndian(1, 4);
    return header.leftJustified(128, 0) + littleEndian(chunks.size() + 16, 4) + littleEndian(0xF1FA, 2) +
           QByteArray(10, 0) + chunks;
}

QByteArray levelWithImages(const QStringList& names) {
    QByteArray layers;
    for (const QString& name : names) {
        layers += "<imagelayer name='Sky'><image source='" + name.toUtf8() + "'/></imagelayer>";
    }
    return artTestLevel(layers);
}

QByteArray ldtkWithArt(const QByteArray& level, const QByteArray& mode = {}) {
    return "{'jsonVersion': '1.5.3', 'defs': {'tilesets': [{'uid': 1, 'relPath': 'noise.png', "
           "'tileGridSize': 16}, "
           "{'uid': 2, 'relPath': null, 'embedAtlas': 'LdtkIcons'}], "
           "'entities': [{'uid': 3, 'identifier': 'Thing', 'nineSliceBorders': [4, 4, 4, 4], "
           "'tileRenderMode': '" +
           mode + "'}]}, 'levels': [{'identifier': 'One', 'iid': 'a', 'pxWid': 64, 'pxHei': 48," + level +
           "}]}";
}

} // namespace

class ArtDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        copyMeadowTo(folder_.path());
        QVERIFY(noise_.save(folder_.filePath("noise.png")) &&
                artTestNoise(24, 40).save(folder_.filePath("tall.png")));
        QVERIFY(artTestNoise(96, 64).save(folder_.filePath("twice.png")));
    }

    void matchesTmxrasterizer_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray sheet = artTestSheet;
        QTest::newRow("meadow") << contentsOf(folder_.filePath("meadow.tmx"));
        QTest::newRow("flips, margin and spacing") << artTestLevel(sheet + jumbledLayer(16));
        for (const QByteArray order : {"right-down", "left-up", "right-up"}) {
            QTest::newRow(order) << artTestLevel(
                "<tileset firstgid='1' name='large' tilewidth='24' tileheight='32'><tileoffset x='-3' y='5'/>"
                "<image source='noise.png' trans='ff00ff'/></tileset>" +
                    jumbledLayer(6),
                "renderorder='" + order + "'");
        }
        QTest::newRow("a collection, with an animation") << artTestLevel(
            "<tileset firstgid='1' name='each' tilewidth='72' tileheight='72' columns='0'>"
            "<tile id='0'><image source='tall.png'/></tile><tile id='1'><image source='tree.png'/></tile>"
            "<tile id='2'><image source='twice.png'/><animation><frame tileid='1' "
            "duration='99'/></animation></tile>"
            "</tileset>" +
            jumbledLayer(3));
        QTest::newRow("groups") << artTestLevel(
            sheet + jumbledLayer(5) +
            "<group name='G' opacity='0.8' tintcolor='#ffc080' offsetx='7' offsety='3'>" +
            jumbledLayer(9, "opacity='0.5' tintcolor='#80ffff' offsetx='-7' offsety='-3'") +
            "</group><group name='H' visible='0'>" + jumbledLayer(16) + "</group>");
        QTest::newRow("objects from the top down") << artTestLevel(sheet + artTestObjects("topdown"));
        QTest::newRow("objects aligned and in order") << artTestLevel(
            QByteArray(sheet).replace("margin", "objectalignment='center' margin") + artTestObjects("index"));
        QTest::newRow("images") << artTestLevel(
            "<imagelayer name='A' repeatx='1' repeaty='1'><image source='tall.png'/></imagelayer>"
            "<imagelayer name='B' offsetx='40' offsety='9'><image source='tree.png'/></imagelayer>");
        QTest::newRow("infinite") << artTestLevel(
            sheet +
                "<layer name='Tiles' width='8' height='6'><data encoding='csv'>"
                "<chunk x='-16' y='-16' width='16' height='16'>" +
                jumbledCells(256, 16) + "</chunk><chunk x='0' y='0' width='16' height='16'>" +
                jumbledCells(256, 9) + "</chunk></data></layer>",
            "infinite='1'");
        QTest::newRow("JSON")
            << "{'type': 'map', 'orientation': 'orthogonal', 'width': 8, 'height': 6, "
               "'tilewidth': 16, 'tileheight': 16, 'tilesets': [{'firstgid': 1, 'name': 's', 'image': "
               "'noise.png', "
               "'tilewidth': 16, 'tileheight': 16, 'transparentcolor': '#ff00ff'}], 'layers': [{'type': "
               "'tilelayer', "
               "'name': 'T', 'width': 8, 'height': 6, 'opacity': 1, 'visible': true, 'data': [" +
                   jumbledCells(48, 16) + "]}]}";
    }

    void matchesTmxrasterizer() {
        QFETCH(const QByteArray, text);
        const QString name = text.startsWith('{') ? "level.json" : "level.tmx";
        const SourceReading reading = readLevel(text, name);
        QVERIFY(reading.art && reading.undrawn.empty());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        QProcess rasterizer;
        rasterizer.setProcessEnvironment(environment);
        rasterizer.setWorkingDirectory(folder_.path());
        rasterizer.start("tmxrasterizer", {"--no-smoothing", name, "theirs.png"});
        QVERIFY2(rasterizer.waitForFinished() && rasterizer.exitCode() == 0,
                 "Tiled is installed, and reads the file");
        const QImage ours = wholeArtOf(reading);
        // A layer's offset adds a margin to theirs.
        QCOMPARE(pixelsThatDiffer(ours, QImage(folder_.filePath("theirs.png")).copy(ours.rect())), 0);
    }

    void aTurnedObjectIsAsQtDrawsIt() {
        const QImage ours = wholeArtOf(readLevel(artTestLevel(
            QByteArray(artTestSheet) + "<objectgroup name='Things'><object id='1' gid='1' x='20' y='60' "
                                       "width='64' height='48' rotation='25'/></objectgroup>",
            "backgroundcolor='#204060'")));
        QImage theirs = blank(ours.size(), 0xff204060);
        QPainter painter(&theirs);
        painter.setTransform(QTransform::fromTranslate(20, 60).rotate(25));
        painter.drawImage(QRect(0, -48, 64, 48), noise_.copy(1, 1, 16, 16));
        // Qt steps in fixed point, and rounds the edges its own way.
        QVERIFY(pixelsThatDiffer(ours, theirs) < 64 * 48 / 30);
    }

    void ldtkLayersAndBackgroundsAreAsQtDrawsThem() {
        const SourceReading reading = readLevel(ldtkWithArt(
            "'__bgColor': '#102030', 'bgRelPath': 'tall.png', "
            "'__bgPos': {'topLeftPx': [4, 2], 'scale': [2, 3], 'cropRect': [2, 5, 20, 10]}, "
            "'layerInstances': [ "
            "{'__identifier': 'Top', '__type': 'AutoLayer', '__gridSize': 16, '__cWid': 4, '__cHei': 3, "
            "'__tilesetDefUid': 1, '__opacity': 0.5, '__pxTotalOffsetX': 3, 'autoLayerTiles': [ "
            "{'px': [16, 16], 'src': [16, 0], 'f': 1}, {'px': [21, 14], 'src': [0, 16], 'f': 2, 'a': 0.5}]}, "
            "{'__identifier': 'Low', '__type': 'Tiles', '__gridSize': 16, '__cWid': 4, '__cHei': 3, "
            "'__tilesetDefUid': 1, 'gridTiles': [{'px': [16, 16], 'src': [32, 32], 'f': 3}]}, "
            "{'__identifier': 'Icons', '__type': 'Tiles', '__gridSize': 16, '__cWid': 4, '__cHei': 3, "
            "'__tilesetDefUid': 2, 'gridTiles': [{'px': [0, 0], 'src': [0, 0]}]}]"));
        QImage theirs = blank({64, 48}, 0xff102030);
        QPainter painter(&theirs);
        painter.drawImage(QRect(4, 2, 40, 30), artTestNoise(24, 40).copy(2, 5, 20, 10));
        painter.drawImage(16, 16, noise_.copy(32, 32, 16, 16).mirrored(true, true));
        painter.setOpacity(0.5);
        painter.drawImage(19, 16, noise_.copy(16, 0, 16, 16).mirrored(true, false));
        painter.setOpacity(0.25);
        painter.drawImage(24, 14, noise_.copy(0, 16, 16, 16).mirrored(false, true));
        QCOMPARE(pixelsThatDiffer(wholeArtOf(reading), theirs, 3), 0);
        QVERIFY(reading.lacksBuiltInIcons && reading.undrawn.empty());
    }

    void anEntityIsFilledAsItsModeSays_data() {
        QTest::addColumn<QByteArray>("mode");
        // A part of the entity, which is 32 × 16 at (16, 16), and the part of its tile that shows there.
        QTest::addColumn<QRect>("to");
        QTest::addColumn<QRect>("from");
        const QRect whole(0, 0, 16, 16);
        QTest::newRow("stretch") << QByteArray("Stretch") << QRect(16, 16, 32, 16) << whole;
        QTest::newRow("fit") << QByteArray("FitInside") << QRect(24, 16, 16, 16) << whole;
        QTest::newRow("cover") << QByteArray("Cover") << QRect(16, 16, 32, 16) << QRect(0, 8, 16, 8);
        QTest::newRow("repeat") << QByteArray("Repeat") << QRect(32, 16, 16, 16) << whole;
        QTest::newRow("slices") << QByteArray("NineSlice") << QRect(36, 16, 12, 16) << QRect(4, 0, 12, 16);
    }

    void anEntityIsFilledAsItsModeSays() {
        QFETCH(const QByteArray, mode);
        QFETCH(const QRect, to);
        QFETCH(const QRect, from);
        const QImage ours = wholeArtOf(readLevel(ldtkWithArt(
            "'layerInstances': [{'__identifier': 'Things', "
            "'__type': 'Entities', 'entityInstances': [{'__identifier': 'Thing', 'iid': 't', 'defUid': 3, "
            "'px': [32, 32], 'width': 32, 'height': 16, '__pivot': [0.5, 1], "
            "'__tile': {'tilesetUid': 1, 'x': 0, 'y': 0, 'w': 16, 'h': 16}}]}]",
            mode)));
        QCOMPARE(pixelsThatDiffer(ours.copy(to), noise_.copy(from).scaled(to.size())), 0);
        QCOMPARE(pixelsThatDiffer(ours.copy(0, 0, 64, 16), blank({64, 16}, 0)), 0);
    }

    void enlargedPixelsStaySquare() {
        const SourceReading reading = readLevel(artTestLevel(artTestSheet + jumbledLayer(16)));
        const QImage plain = wholeArtOf(reading);
        QCOMPARE(ArtFrame(reading.art).draw(plain.size() * 3, {3, {}}), plain.scaled(plain.size() * 3));
    }

    void aFrameThatWasPannedIsLikeAFreshOne() {
        const SourceReading reading = readSourceOf(mapImportedFrom(folder_.filePath("meadow.tmx")).settings);
        const QSize size(150, 100);
        Random random(5);
        ArtFrame kept(reading.art);
        for (const double scale : {0.03, 0.21, 0.37, 1.0, 2.7}) {
            ArtViewpoint viewpoint{scale, {}};
            for (int step = 0; step < 12; ++step) {
                viewpoint.origin += Vec2{random.below(41) - 24.0, random.below(41) - 24.0};
                ArtPoses poses;
                poses[static_cast<ArtOwner>(1 + random.below(10))] = {
                    Affine::turning(step % 2 * 10).then(Affine::moving({random.below(90) - 45.0, -100})),
                    step % 5 == 4};
                QCOMPARE(kept.draw(size, viewpoint, poses),
                         ArtFrame(reading.art).draw(size, viewpoint, poses));
            }
        }
    }

    void fromAfarTilesKeepTheirMeanColourAndLeaveNoSeams() {
        QImage checks = blank({16, 16}, 0xff000000);
        for (int i = 0; i < 256; i += 2) {
            checks.setPixel(i % 16, i / 16, 0xffc8c8c8);
        }
        QVERIFY(checks.save(folder_.filePath("checks.png")));
        const SourceReading reading =
            readLevel(artTestLevel("<tileset firstgid='1' name='s' tilewidth='16' tileheight='16'><image "
                                   "source='checks.png'/></tileset>"
                                   "<layer name='T'><data encoding='csv'>" +
                                   QByteArray("1,").repeated(47) + "1</data></layer>"));
        for (const double scale : {0.04, 0.2, 0.29, 0.47}) {
            const QSize size = QSize(128, 96) * scale;
            QCOMPARE(
                pixelsThatDiffer(ArtFrame(reading.art).draw(size, {scale, {}}), blank(size, 0xff646464), 8),
                0);
        }
    }

    void asepriteFilesAreFlattened() {
        const QList<QImage> layers{noise_.copy(0, 0, 16, 16), noise_.copy(20, 20, 8, 9),
                                   noise_.copy(40, 0, 5, 5)};
        const QByteArray bytes = asepriteOf(layers);
        replaceFile(folder_.filePath("sky.aseprite"), bytes);
        QImage theirs = layers[0];
        QPainter(&theirs).drawImage(3, 0, layers[1]);
        QCOMPARE(pixelsThatDiffer(wholeArtOf(readLevel(levelWithImages({"sky.aseprite"}))).copy(0, 0, 16, 16),
                                  theirs),
                 0);
        for (qsizetype length = 128; length < bytes.size(); length += 97) {
            replaceFile(folder_.filePath("sky.aseprite"), bytes.first(length));
            QVERIFY(toText(readLevel(levelWithImages({"sky.aseprite"})).undrawn.at(0)).contains("cut off"));
        }
    }

    void whatCannotBeDrawnIsNamedAndTheRestIsDrawn() {
        // Only its header is there, so it must be refused before it is read.
        replaceFile(folder_.filePath("huge.pgm"), "P5 9000 9000 255\n");
        replaceFile(folder_.filePath("text.png"), "no picture");
        QStringList bad{"gone.png", "huge.pgm", "text.png", "folder"};
        QVERIFY(QDir(folder_.path()).mkdir("folder"));
#ifdef Q_OS_UNIX
        QCOMPARE(mkfifo(QFile::encodeName(folder_.filePath("pipe.png")).constData(), 0600), 0);
        bad.append("pipe.png");
#endif
        const SourceReading reading = readLevel(levelWithImages(bad + QStringList{"tall.png"}));
        QCOMPARE(std::ssize(reading.undrawn), bad.size());
        for (qsizetype i = 0; i < bad.size(); ++i) {
            QVERIFY(toText(reading.undrawn.at(i)).contains(bad[i]));
        }
        QVERIFY(toText(reading.undrawn[1]).contains("9000 × 9000"));
        QCOMPARE(pixelsThatDiffer(wholeArtOf(reading).copy(0, 0, 24, 40), artTestNoise(24, 40)), 0);
    }

    void tooMuchArtIsRefusedBeforeItIsRead() {
        replaceFile(folder_.filePath("large.pgm"), "P5 8192 8192 255\n");
        QVERIFY(toText(readLevel(levelWithImages({"large.pgm"})).undrawn.at(0)).contains("512 MiB"));
        QStringList many;
        for (int i = 0; i <= 2000; ++i) {
            many.append(QStringLiteral("%1.png").arg(i));
        }
        QVERIFY(toText(readLevel(levelWithImages(many)).undrawn.at(0)).contains("2000 images"));
        QVERIFY(toText(readLevel(levelWithImages(QStringList(501, "tall.png"))).undrawn.at(0))
                    .contains("500 layers"));
    }

private:
    static QImage blank(QSize size, QRgb colour) {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(colour);
        return image;
    }

    /// Single quotes stand for double ones, since moc misreads raw strings of several lines.
    SourceReading readLevel(QByteArray text, const QString& name = "level.tmx") const {
        replaceFile(folder_.filePath(name), text.replace('\'', '"'));
        return readSourceOf(mapImportedFrom(folder_.filePath(name)).settings);
    }

    QTemporaryDir folder_;
    QImage noise_ = artTestNoise(72, 72);
};

CAROM_TEST_SUITE(ArtDrawingTest)

} // namespace carom::editor

#include "art_drawing_test.moc"
