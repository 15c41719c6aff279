"use client";

import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { ErrorNotice } from "../../ui/states";
import { useGroupReasons } from "./group";

interface GroupFormProps {
  /** The mutation that it starts. */
  state: { error: unknown; isPending: boolean };
  action: string;
  onSubmit(): void;
  children?: ReactNode;
}

/** Fields, the reason for a refusal, and a button. What was typed stays. */
export function GroupForm({ state, action, onSubmit, children }: GroupFormProps) {
  const reasons = useGroupReasons();
  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
      <ErrorNotice error={state.error} reasons={reasons} />
      <Button type="submit" variant="primary" disabled={state.isPending}>
        {action}
      </Button>
    </form>
  );
}

export const NAME_LENGTHS = { nickname: 24, title: 60 };

interface NameFieldProps {
  kind: keyof typeof NAME_LENGTHS;
  label: string;
  help?: string;
  value: string;
  onChange(value: string): void;
}

export function NameField({ kind, label, help, value, onChange }: NameFieldProps) {
  return (
    <TextField
      label={label}
      help={help}
      required
      pattern=".*\S.*"
      // A school's tablet should not offer one pupil's name to the next.
      autoComplete="off"
      maxLength={NAME_LENGTHS[kind]}
      value={value}
      onChange={onChange}
    />
  );
}
