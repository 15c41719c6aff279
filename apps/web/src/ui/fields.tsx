"use client";

import { type ComponentProps, type ReactNode, useId } from "react";

/** A form that its `onSubmit` sends, in place of the browser. */
export function Form({ onSubmit, ...form }: ComponentProps<"form">) {
  return (
    <form
      {...form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit?.(event);
      }}
    />
  );
}

/** Labels one control: `<Field label="Name"><input className="input" /></Field>`. */
export function Field(props: { label: ReactNode; help?: ReactNode; children: ReactNode }) {
  return (
    <div className="flex min-w-0 flex-col gap-1">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label className="flex flex-col gap-1">
        <span className="font-medium text-sm">{props.label}</span>
        {props.children}
      </label>
      {props.help && <p className="text-soft text-xs">{props.help}</p>}
    </div>
  );
}

type ControlProps<Tag extends "input" | "textarea" | "select"> = Omit<
  ComponentProps<Tag>,
  "onChange"
> & {
  label: ReactNode;
  help?: ReactNode;
  onChange?(value: string): void;
};

export function TextField({ label, help, onChange, ...input }: ControlProps<"input">) {
  return (
    <Field label={label} help={help}>
      <input className="input" onChange={({ target }) => onChange?.(target.value)} {...input} />
    </Field>
  );
}

export function TextAreaField({ label, help, onChange, ...area }: ControlProps<"textarea">) {
  return (
    <Field label={label} help={help}>
      <textarea className="input" onChange={({ target }) => onChange?.(target.value)} {...area} />
    </Field>
  );
}

type Option = string | readonly [value: string | number, text: string];

/** Its `options` follow any that are its children. */
export function SelectField(props: ControlProps<"select"> & { options?: readonly Option[] }) {
  const { label, help, onChange, children, options = [], ...select } = props;
  return (
    <Field label={label} help={help}>
      <select className="input" onChange={({ target }) => onChange?.(target.value)} {...select}>
        {children}
        {options
          .map((option) => (typeof option === "string" ? [option, option] : option))
          .map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
      </select>
    </Field>
  );
}

interface SwitchProps {
  label: string;
  help?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, help, checked, onChange }: SwitchProps) {
  const id = useId();
  return (
    <div className="flex items-center justify-between gap-4">
      <div>
        <label htmlFor={id} className="font-medium text-sm">
          {label}
        </label>
        {help && (
          <p id={`${id}-help`} className="text-soft text-xs">
            {help}
          </p>
        )}
      </div>
      <button
        id={id}
        type="button"
        role="switch"
        aria-checked={checked}
        aria-describedby={help && `${id}-help`}
        onClick={() => onChange(!checked)}
        className={`flex h-7 w-12 shrink-0 items-center rounded-full border px-1 ${checked ? "justify-end border-accent bg-accent" : "border-edge bg-card"}`}
      >
        <span
          className={`size-5 rounded-full border ${checked ? "border-on-accent bg-on-accent" : "border-edge bg-edge"}`}
        />
      </button>
    </div>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  value: T;
  /** The label of each value. */
  options: Readonly<Record<NoInfer<T>, ReactNode>>;
  /** The values to offer, in order, if not all of them. */
  only?: readonly NoInfer<T>[];
  onChange(value: NoInfer<T>): void;
}

/** A few options side by side, of which one is chosen. It also serves as tabs. */
export function Choice<T extends string>(props: ChoiceProps<T>) {
  const { label, hideLabel, value, options, only = Object.keys(options) as T[], onChange } = props;
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className={hideLabel ? "sr-only" : "mb-1 font-medium text-sm"}>{label}</legend>
      <div className="flex flex-wrap gap-0.5 rounded-lg bg-wash p-1">
        {only.map((option) => (
          <label
            key={option}
            className="relative grid min-h-9 flex-auto place-items-center rounded-md px-0.5 text-center text-sm text-soft outline-accent has-checked:bg-card has-checked:font-bold has-checked:text-ink has-checked:ring-1 has-checked:ring-edge has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
