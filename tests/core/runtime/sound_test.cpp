#include "core/runtime/sound/mixer.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/support/test.h"

#include <QFile>

#include <algorithm>
#include <cmath>
#include <limits>

namespace tidepool {
namespace {

using Levels = std::vector<float>;

const QString soundFolder = TIDEPOOL_PROJECT_FOLDER "/tests/cases/sound/";

/// Its samples are counted in eighths of the full level.
std::shared_ptr<const Clip> clipOfEighths(std::vector<std::int16_t> samples, int channels = 1,
                                          int sampleRate = Mixer::sampleRate)
{
    for (std::int16_t& sample : samples)
        sample = static_cast<std::int16_t>(sample * 4096);
    return std::make_shared<const Clip>(Clip{sampleRate, channels, std::move(samples)});
}

Levels mixEighths(Mixer& mixer, std::size_t frames)
{
    Levels levels(frames * 2, std::numeric_limits<float>::quiet_NaN());
    mixer.mix(levels);
    for (float& level : levels)
        level *= 8;
    return levels;
}

/// The frame after any change of volume is complete.
Levels settledEighths(Mixer& mixer)
{
    mixEighths(mixer, Mixer::rampFrames);
    return mixEighths(mixer, 1);
}

Clip decodedFile(const QString& name)
{
    QFile file(soundFolder + "files/" + name);
    if (!file.open(QFile::ReadOnly))
        qFatal("no such file");
    return decodeClip(file.readAll().toStdString());
}

/// A game with the clip `half`, which is 1000 frames at half the full level, and what it sounds like.
class HeardGame {
public:
    explicit HeardGame(const std::string& source)
        : m_game(compileOrDie("asset Clip half = \"files/half.wav\";\n" + source,
                              soundFolder.toStdString() + "game.tide"),
                 {.optimize = Optimize::No, .mixer = &m_mixer})
    {
        m_game.start();
    }

    Levels nextFrame()
    {
        m_game.frame(1.0F / 60, {});
        return settledEighths(m_mixer);
    }

private:
    Mixer m_mixer;
    Game m_game;
};

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfWavGivesTheSameLevel()
    {
        for (const char* name : {"half.wav", "half_8_bit.wav", "half_24_bit.wav", "half_float.wav"}) {
            const Clip clip = decodedFile(name);
            QVERIFY(clip.frameCount() >= 16);
            QCOMPARE(std::ranges::count(clip.samples, 16384), std::ssize(clip.samples));
        }
    }

    void anOggFileKeepsItsLengthAndShape()
    {
        const Clip clip = decodedFile("tone.ogg");
        QCOMPARE(clip.sampleRate, 8000);
        QCOMPARE(clip.frameCount(), 2000U);
        QVERIFY(std::abs(clip.samples[1005] - 16384) < 1500);
        QVERIFY(std::abs(clip.samples[1015] + 16384) < 1500);
    }

    void oneShotsAddUpAndEnd()
    {
        Mixer mixer;
        mixer.play({.clip = clipOfEighths({1, 2, 7}), .gains = {1, 0.5F}});
        mixer.play({.clip = clipOfEighths({1, -1, 2, -2, 3, -3}, 2)});
        QCOMPARE(mixEighths(mixer, 4), Levels({2, -0.5F, 4, -1, 8, 0.5F, 0, 0}));
    }

    void pitchAndSampleRateSetTheSpeed()
    {
        Mixer mixer;
        mixer.play({.clip = clipOfEighths({0, 2}, 1, Mixer::sampleRate / 2)});
        QCOMPARE(mixEighths(mixer, 5), Levels({0, 0, 1, 1, 2, 2, 2, 2, 0, 0}));
        mixer.play({.clip = clipOfEighths({1, 2, 3, 4}), .pitch = 2});
        QCOMPARE(mixEighths(mixer, 3), Levels({1, 1, 3, 3, 0, 0}));
    }

    void aPauseKeepsThePlace()
    {
        Mixer mixer;
        mixer.play({.clip = clipOfEighths({1, 2})});
        QCOMPARE(mixEighths(mixer, 1), Levels({1, 1}));
        mixer.setPaused(true);
        mixer.play({.clip = clipOfEighths({4, 4})});
        QCOMPARE(mixEighths(mixer, 1), Levels({0, 0}));
        mixer.setPaused(false);
        QCOMPARE(mixEighths(mixer, 1), Levels({2, 2}));
    }

    void aHeldSoundLoopsFadesOutAndRestarts()
    {
        Mixer mixer;
        const HeldSounds held{{1, {.clip = clipOfEighths({1, 2}), .loops = true}}};
        mixer.hold(held);
        QCOMPARE(mixEighths(mixer, 3), Levels({1, 1, 2, 2, 1, 1}));
        mixer.hold(held);
        QCOMPARE(mixEighths(mixer, 1), Levels({2, 2}));
        mixer.hold({});
        QVERIFY(mixEighths(mixer, 1)[0] > 0.9F);
        QCOMPARE(settledEighths(mixer), Levels({0, 0}));
        mixer.hold(held);
        QCOMPARE(mixEighths(mixer, 1), Levels({1, 1}));
    }

    void onlySoManySoundAtOnce()
    {
        Mixer mixer;
        const auto clip = clipOfEighths({1});
        HeldSounds held;
        for (std::size_t index = 0; index < 2 * Mixer::mostVoices; ++index) {
            const float gain = index < Mixer::mostVoices ? 1.0F / 128 : 1.0F / 64;
            mixer.play({.clip = clip, .gains = {gain, 0}});
            held[index] = {.clip = clip, .gains = {0, gain}};
        }
        mixer.hold(held);
        QCOMPARE(mixEighths(mixer, 1), Levels({1, 1}));
    }

    void anEmptyClipIsSilent()
    {
        Mixer mixer;
        mixer.hold({{1, {.clip = clipOfEighths({}), .loops = true}}});
        QCOMPARE(mixEighths(mixer, 1), Levels({0, 0}));
    }

    void aGamePlaysFromPlaces()
    {
        HeardGame game(R"(local singleton Clock { int frame; }
            view Hear(mut Clock clock)
            {
                clock.frame += 1;
                if (clock.frame == 1) Audio.Play(half, 0.5, 4);
                if (clock.frame == 2) { Audio.Play(half, float2(0, 0), 1, 4); Audio.SetListener(float2(6, 0)); Audio.SetFalloff(2, 10); }
                if (clock.frame == 3) Audio.Play(half, float2(25.5, 0), 1, 4);
                if (clock.frame == 4) { Audio.Play(half, float2(50, 0)); Audio.Play(half, Math.Sqrt(-1.0)); }
            })");
        QCOMPARE(game.nextFrame(), Levels({2, 2}));
        QCOMPARE(game.nextFrame(), Levels({2, 0.5F}));
        QCOMPARE(game.nextFrame(), Levels({0.5F, 2}));
        QCOMPARE(game.nextFrame(), Levels({0, 0}));
    }

    void aSoundPlaysWhileItsFieldIsThere()
    {
        HeardGame game(R"(local singleton Music { int frame; List<Sound> layers; }
            component Engine { Sound hum; }
            view Conduct(mut Music music)
            {
                music.frame += 1;
                var sound = Sound { clip = half, playing = true, loop = true, volume = 0.5 };
                if (music.frame == 1) music.layers.Add(sound);
                if (music.frame == 2) local Spawn(Engine { hum = sound });
                if (music.frame == 3) music.layers[0].volume = 0.25;
                if (music.frame == 5) music.layers[0].playing = false;
            }
            view Stall(with local Engine, Music music) { if (music.frame == 4) this.Destroy(); })");
        for (const float level : {2.0F, 4.0F, 3.0F, 1.0F, 0.0F})
            QCOMPARE(game.nextFrame(), Levels({level, level}));
    }
};

TIDEPOOL_TEST(SoundTest)

} // namespace tidepool

#include "sound_test.moc"
