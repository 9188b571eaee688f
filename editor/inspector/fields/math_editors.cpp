#include "editor/inspector/fields/math_editors.h"

#include "core/ecs/values/type_table.h"
#include "editor/inspector/fields/number_field.h"
#include "editor/theme/colors.h"

#include <QGridLayout>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtc/quaternion.hpp>
#include <glm/gtx/euler_angles.hpp>

namespace tidepool {
namespace {

/// Numbers side by side, each behind its coloured letter.
class AxesEditor : public FieldEditor {
protected:
    AxesEditor(const FieldSpec& spec, const Type& number, const QString& letters) : FieldEditor(spec)
    {
        auto* box = new QWidget;
        auto* grid = new QGridLayout(box);
        grid->setContentsMargins({});
        grid->setSpacing(3);
        const int columns = letters.size() == 4 ? 2 : 3;
        for (int axis = 0; axis < letters.size(); ++axis) {
            auto* field = new NumberField(number, spec.context->isEditable,
                                          [this, axis](Value value) { changeAxis(axis, std::move(value)); });
            field->setObjectName(letters[axis]);
            field->setAxis(letters[axis], colors().axes[spec.type->kind == TypeKind::Rect ? axis % 2 : axis]);
            grid->addWidget(field, axis / columns, axis % columns);
            m_fields.push_back(field);
        }
        addToRow(box, 1);
    }

    virtual void changeAxis(int axis, Value value) = 0;
    const std::vector<NumberField*>& fields() const { return m_fields; }

private:
    std::vector<NumberField*> m_fields;
};

/// A bound on a vector is one number for every axis, or one for each.
Value boundOnAxis(const Value& bound, std::size_t axis)
{
    return bound.type() && bound.type()->isRecord() ? Value(bound.view().field(axis)) : bound;
}

class VectorEditor final : public AxesEditor {
public:
    explicit VectorEditor(const FieldSpec& spec)
        : AxesEditor(spec, *spec.type->fields.front().type,
                     spec.type->kind == TypeKind::Rect ? "xywh" : QString("xyzw").left(spec.type->length))
    {
        for (std::size_t axis = 0; spec.field && axis < fields().size(); ++axis) {
            const FieldAttributes& attributes = spec.field->attributes;
            fields()[axis]->setBounds(boundOnAxis(attributes.minimum, axis),
                                      boundOnAxis(attributes.maximum, axis));
        }
    }

    void display(ValueView value) override
    {
        for (std::size_t axis = 0; axis < fields().size(); ++axis)
            fields()[axis]->display(value.field(axis));
    }

private:
    void changeAxis(int axis, Value value) override
    {
        spec().commit({static_cast<std::size_t>(axis)}, std::move(value));
    }
};

/// x, y, z and w, as Tide stores them.
using QuaternionParts = std::array<float, 4>;

glm::vec3 degreesOf(const QuaternionParts& parts)
{
    const glm::dquat rotation = glm::normalize(glm::dquat(parts[3], parts[0], parts[1], parts[2]));
    glm::dvec3 angles;
    glm::extractEulerAngleYXZ(glm::mat4_cast(rotation), angles.y, angles.x, angles.z);
    return glm::round(glm::degrees(angles) * 1000.0) / 1000.0 + 0.0;
}

QuaternionParts rotationOf(glm::vec3 degrees)
{
    const glm::dvec3 angles = glm::radians(glm::dvec3(degrees));
    const glm::quat rotation = glm::quat_cast(glm::eulerAngleYXZ(angles.y, angles.x, angles.z));
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

class QuaternionEditor final : public AxesEditor {
public:
    explicit QuaternionEditor(const FieldSpec& spec) : AxesEditor(spec, builtin::type(TypeKind::Float), "xyz")
    {
        for (NumberField* field : fields()) {
            field->setDragStep(0.5);
            field->setToolTip("Degrees, applied about z, then x, then y");
        }
    }

    void display(ValueView value) override
    {
        // Many angles give one rotation. Those that the user chose stay for as long as they give it.
        const auto parts = value.as<QuaternionParts>();
        m_shown = parts == rotationOf(m_chosen) ? m_chosen : degreesOf(parts);
        for (int axis = 0; axis < 3; ++axis)
            fields()[axis]->display(Value::of(builtin::type(TypeKind::Float), m_shown[axis]).view());
    }

private:
    void changeAxis(int axis, Value value) override
    {
        // During a drag the game lags behind, and what it reports would flip the other two angles.
        if (!fields()[axis]->isMidDrag())
            m_chosen = m_shown;
        m_chosen[axis] = value.view().as<float>();
        commit(Value::of(*spec().type, rotationOf(m_chosen)));
    }

    glm::vec3 m_shown{};
    glm::vec3 m_chosen{};
};

} // namespace

FieldEditor* makeVectorEditor(const FieldSpec& spec)
{
    return new VectorEditor(spec);
}

FieldEditor* makeQuaternionEditor(const FieldSpec& spec)
{
    return new QuaternionEditor(spec);
}

} // namespace tidepool
