#include "editor/inspector/fields/math_editors.h"

#include "core/authoring/expression_parts.h"
#include "core/ecs/values/printing.h"
#include "core/ecs/values/type_table.h"
#include "editor/inspector/fields/number_field.h"
#include "editor/inspector/fields/numbers.h"
#include "editor/theme/colors.h"
#include "editor/widgets/wording.h"

#include <QGridLayout>
#include <fmt/format.h>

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
            auto* field = new NumberField(
                number, *spec.context, [this, axis](const ValueChange& change) { changeAxis(axis, change); });
            field->setObjectName(letters[axis]);
            field->setAxis(letters[axis], colors().axes[spec.type->kind == TypeKind::Rect ? axis % 2 : axis]);
            grid->addWidget(field, axis / columns, axis % columns);
            m_fields.push_back(field);
        }
        addToRow(box, 1);
    }

    virtual void changeAxis(int axis, const ValueChange& change) = 0;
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

private:
    void present(const Shown& shown) override
    {
        for (std::size_t axis = 0; axis < fields().size(); ++axis)
            fields()[axis]->display(shown.part(axis));
    }

    void changeAxis(int axis, const ValueChange& change) override
    {
        spec().commit({{static_cast<std::size_t>(axis)}, change});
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

constexpr double degreesPerRadian = 180 / glm::pi<double>();

/// A rotation as the three arguments of `quaternion.Euler`.
struct EulerAngles {
    glm::vec3 degrees{};
    /// Empty for an angle that is a plain number of degrees.
    std::array<std::string, 3> formulas;

    Value angle(int axis) const { return Value::of(builtin::type(TypeKind::Float), degrees[axis]); }

    Replacement asReplacement(const Type& type) const
    {
        std::array<std::string, 3> arguments = formulas;
        for (int axis = 0; axis < 3; ++axis) {
            if (arguments[axis].empty())
                arguments[axis] = degrees[axis] == 0 ? "0" : printValue(angle(axis).view()) + "deg";
        }
        if (arguments == std::array<std::string, 3>{"0", "0", "0"})
            return {Value::of(type, QuaternionParts{0, 0, 0, 1})};
        return {Value::of(type, rotationOf(degrees)),
                fmt::format("quaternion.Euler({})", fmt::join(arguments, ", "))};
    }
};

/// Nothing unless the expression is a call of `quaternion.Euler`.
std::optional<EulerAngles> writtenAngles(std::string_view expression, const FieldHost& host)
{
    const std::vector<std::string> arguments = authoring::argumentsOf(expression, "quaternion.Euler");
    if (arguments.size() != 3)
        return std::nullopt;
    const Type& number = builtin::type(TypeKind::Float);
    EulerAngles angles;
    for (int axis = 0; axis < 3; ++axis) {
        const QString text = toQString(arguments[axis]);
        if (text == "0")
            continue;
        if (const auto plain =
                text.endsWith("deg") ? parseNumber(number, text.chopped(3), QLocale::c()) : std::nullopt) {
            angles.degrees[axis] = plain->view().as<float>();
            continue;
        }
        const Value radians = host.evaluate(arguments[axis], number).value;
        if (!radians.type())
            return std::nullopt;
        angles.degrees[axis] = static_cast<float>(numberIn(radians.view()) * degreesPerRadian);
        angles.formulas[axis] = arguments[axis];
    }
    return angles;
}

class QuaternionEditor final : public AxesEditor {
public:
    explicit QuaternionEditor(const FieldSpec& spec) : AxesEditor(spec, builtin::type(TypeKind::Float), "xyz")
    {
        for (NumberField* field : fields()) {
            field->setDragStep(0.5);
            field->setUnit(degreesPerRadian);
            field->parentWidget()->setToolTip("Degrees, applied about z, then x, then y");
        }
    }

private:
    EulerAngles anglesOf(ValueView value, std::string_view written) const
    {
        // Many angles give one rotation. Those that the user chose stay for as long as they give it.
        const auto parts = value.as<QuaternionParts>();
        return writtenAngles(written, spec().host())
            .value_or(EulerAngles{parts == rotationOf(m_chosen) ? m_chosen : degreesOf(parts)});
    }

    void present(const Shown& shown) override
    {
        std::array<Shown, 3> axes;
        for (const Value& rotation : shown.values()) {
            const EulerAngles angles = anglesOf(rotation.view(), shown.written());
            for (int axis = 0; axis < 3; ++axis)
                axes[axis].add(angles.angle(axis).view(), angles.formulas[axis]);
        }
        for (int axis = 0; axis < 3; ++axis)
            fields()[axis]->display(axes[axis]);
    }

    void changeAxis(int axis, const ValueChange& change) override
    {
        // During a drag a game lags behind, and what it reports would flip the other two angles.
        const bool isAhead = fields()[axis]->isMidDrag() && !spec().context->isText;
        commit([=, this](const Former& former) -> Replacement {
            EulerAngles angles = isAhead ? EulerAngles{m_chosen} : anglesOf(former.value, former.written);
            const Value before = angles.angle(axis);
            const Replacement turned =
                change({before.view(), angles.formulas[axis], former.rank, former.count});
            if (turned.value.view().as<float>() == angles.degrees[axis] &&
                turned.written == angles.formulas[axis])
                return {Value(former.value), std::string(former.written)};
            angles.degrees[axis] = turned.value.view().as<float>();
            angles.formulas[axis] = turned.written;
            m_chosen = angles.degrees;
            return angles.asReplacement(*former.value.type);
        });
    }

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
