#include "core/runtime/recording/stored_run.h"

#include "core/runtime/recording/stored_devices.h"
#include "core/runtime/recording/stored_values.h"

#include <algorithm>
#include <utility>

namespace tidepool {
namespace {

class RunWriter {
public:
    void write(ByteWriter& out, const RunRecording& run)
    {
        m_out.addText(run.startScene);
        m_out.add(run.endsInMatch);
        addAll(run.matches);

        m_types.write(out);
        writeControlNames(out);
        out.addBytes(m_out.bytes().data(), m_out.bytes().size());
    }

private:
    template <class Items>
    void addAll(const Items& items)
    {
        m_out.addCount(items.size());
        for (const auto& item : items)
            add(item);
    }

    void add(const MatchRecording& match)
    {
        m_out.add(match.start.seed);
        for (const std::string* name : {&match.start.scene, &match.start.site, &match.start.fallbackScene})
            add(*name);
        addAll(match.start.components);

        m_devices = &m_idleDevices;
        addAll(match.ticks);
        m_out.addCount(match.edits.size());
        for (const auto& [tick, edits] : match.edits) {
            m_out.addCount(tick);
            addAll(edits);
        }
    }

    void add(const RecordedTick& tick)
    {
        writeValue(m_out, m_types, tick.input);
        m_out.add(tick.devices != nullptr);
        if (tick.devices)
            writeDevices(m_out, *std::exchange(m_devices, tick.devices.get()), *tick.devices);
        addAll(tick.commands);
        m_out.add(tick.digest.has_value());
        if (tick.digest)
            m_out.add(*tick.digest);
    }

    void add(const Command& command)
    {
        m_out.add(command.hasTarget);
        m_out.add(command.target);
        writeValue(m_out, m_types, command.value);
    }

    void add(const RecordedEdit& edit)
    {
        m_out.addCount(static_cast<std::uint64_t>(edit.kind));
        for (const Entity entity : {edit.entity, edit.parent, edit.scene})
            m_out.add(entity);
        add(edit.prefab);
        m_out.add(edit.worldPositionStays);
        addAll(edit.parts);
        if (edit.isOfEdge()) {
            m_out.add(edit.parts.front().address.target);
            m_out.add(edit.place);
        }
    }

    void add(const RecordedEdit::Part& part)
    {
        m_out.add(part.address.entity);
        add(part.address.owner.name);
        m_out.add(part.address.owner.isBuiltIn);
        addAll(part.address.path);
        writeValue(m_out, m_types, part.value);
    }

    void add(const std::string& text) { m_out.addText(text); }

    ByteWriter m_out;
    TypeWriter m_types;
    Devices m_idleDevices;
    const Devices* m_devices = nullptr;
};

/// Whether edits of a kind have exactly one part. Refuses a kind that does not exist.
bool hasOnePart(std::uint32_t kind)
{
    using enum RecordedEdit::Kind;
    switch (static_cast<RecordedEdit::Kind>(std::min(kind, 255U))) {
    case Set:
    case Add:
    case Remove:
    case Link:
    case Unlink:
    case SetEdge: return true;
    case Destroy:
    case Spawn:
    case SetParent: return false;
    }
    throw RecordingRefusal("has a kind of edit that only a newer version of Tidepool knows");
}

class RunReader {
public:
    explicit RunReader(ByteReader& in) : m_in(in), m_types(readTypes(in, *m_table)), m_controls(in) {}

    RunRecording read()
    {
        RunRecording run{.startScene = m_in.readText(), .endsInMatch = m_in.readFlag()};
        // Even an empty deque takes memory.
        for (std::uint32_t left = m_in.readCountOf(sizeof(MatchRecording) + 4096); left > 0; --left)
            read(run.matches.emplace_back());
        if (!m_in.rest().empty())
            refuseAsDamaged("its contents go on after their end");
        return run;
    }

private:
    template <class Items>
    void readAll(Items& items)
    {
        for (std::uint32_t left = m_in.readCountOf(2 * sizeof(typename Items::value_type)); left > 0; --left)
            read(items.emplace_back());
    }

    void read(MatchRecording& match)
    {
        match.keepAlive(m_table);
        match.start.seed = m_in.read<std::int32_t>();
        for (std::string* name : {&match.start.scene, &match.start.site, &match.start.fallbackScene})
            read(*name);
        readAll(match.start.components);
        for (const RecordedEdit::Part& part : match.start.components)
            requireType(part.value);

        m_devices = std::make_shared<const Devices>();
        readAll(match.ticks);
        for (std::uint32_t left = m_in.readCountOf(sizeof(RecordedEdit)); left > 0; --left)
            readAll(match.edits[static_cast<int>(m_in.readIndex(match.ticks.size() + 1))]);
    }

    void read(RecordedTick& tick)
    {
        tick.input = readValue(m_in, m_types);
        if (m_in.readFlag()) {
            if (Devices devices = *m_devices; m_controls.readChanges(devices)) {
                m_in.spend(sizeof(Devices));
                m_devices = std::make_shared<const Devices>(std::move(devices));
            }
            tick.devices = m_devices;
        }
        readAll(tick.commands);
        if (m_in.readFlag())
            tick.digest = m_in.read<std::uint64_t>();
    }

    void read(Command& command)
    {
        command.hasTarget = m_in.readFlag();
        command.target = readEntity();
        command.value = readValue(m_in, m_types);
        requireType(command.value);
    }

    void read(RecordedEdit& edit)
    {
        const std::uint32_t kind = m_in.readCount();
        const bool needsOnePart = hasOnePart(kind);
        edit.kind = static_cast<RecordedEdit::Kind>(kind);
        for (Entity* entity : {&edit.entity, &edit.parent, &edit.scene})
            *entity = readEntity();
        read(edit.prefab);
        edit.worldPositionStays = m_in.readFlag();
        readAll(edit.parts);
        if (needsOnePart && edit.parts.size() != 1)
            refuseAsDamaged("an edit does not say what it changes");
        if (edit.isOfEdge()) {
            edit.parts.front().address.target = readEntity();
            edit.place = m_in.read<std::uint32_t>();
        }
    }

    void read(RecordedEdit::Part& part)
    {
        part.address.entity = readEntity();
        read(part.address.owner.name);
        part.address.owner.isBuiltIn = m_in.readFlag();
        readAll(part.address.path);
        part.value = readValue(m_in, m_types);
    }

    void read(std::string& text) { text = m_in.readText(); }

    Entity readEntity()
    {
        const auto entity = m_in.read<Entity>();
        return entity.isTemporary() ? Entity() : entity;
    }

    static void requireType(const Value& value)
    {
        if (!value.type())
            refuseAsDamaged("a value is missing");
    }

    ByteReader& m_in;
    std::shared_ptr<TypeTable> m_table = std::make_shared<TypeTable>();
    std::vector<const Type*> m_types;
    DevicesReader m_controls;
    /// Of the last tick that had any.
    std::shared_ptr<const Devices> m_devices;
};

} // namespace

void writeRun(ByteWriter& out, const RunRecording& run)
{
    RunWriter().write(out, run);
}

RunRecording readRun(ByteReader& in)
{
    return RunReader(in).read();
}

} // namespace tidepool
